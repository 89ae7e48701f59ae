"
An index lies outside a collection.
"
Class {
	#name : 'SubscriptOutOfBounds',
	#superclass : 'Error',
	#instVars : [
		'subscript',
		'lowerBound',
		'upperBound'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
SubscriptOutOfBounds class >> signalFor: index [

	^ self signalFor: index lowerBound: nil upperBound: nil
]

{ #category : 'signalling' }
SubscriptOutOfBounds class >> signalFor: index lowerBound: lower upperBound: upper [

	^ self signalFor: index lowerBound: lower upperBound: upper in: nil
]

{ #category : 'signalling' }
SubscriptOutOfBounds class >> signalFor: index lowerBound: lower upperBound: upper in: aCollection [

	^ self new
		  signaler: aCollection;
		  subscript: index;
		  lowerBound: lower;
		  upperBound: upper;
		  signal
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> lowerBound [

	^ lowerBound
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> lowerBound: index [

	lowerBound := index
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> standardMessageText [

	subscript ifNil: [ ^ super standardMessageText ].
	(lowerBound isNil or: [ upperBound isNil ]) ifTrue: [ ^ subscript printString ].
	^ subscript printString , ' is not between ' , lowerBound printString , ' and ' , upperBound printString
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> subscript [

	^ subscript
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> subscript: index [

	subscript := index
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> upperBound [

	^ upperBound
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> upperBound: index [

	upperBound := index
]
