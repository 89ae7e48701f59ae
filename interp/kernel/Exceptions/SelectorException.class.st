"
An error that is about one method.
"
Class {
	#name : 'SelectorException',
	#superclass : 'Error',
	#instVars : [
		'selector'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
SelectorException class >> signalFor: aSymbol [

	^ self new selector: aSymbol; signal
]

{ #category : 'signalling' }
SelectorException class >> signalFor: aSymbol in: anObject [

	^ self new selector: aSymbol; signaler: anObject; signal
]

{ #category : 'accessing' }
SelectorException >> selector [

	^ selector
]

{ #category : 'accessing' }
SelectorException >> selector: aSymbol [

	selector := aSymbol
]
