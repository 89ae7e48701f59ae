"
Something that can be put in order. A subclass implements <, = and hash, and gets the rest.
"
Class {
	#name : 'Magnitude',
	#superclass : 'Object',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'comparing' }
Magnitude >> < aMagnitude [

	^ self subclassResponsibility
]

{ #category : 'comparing' }
Magnitude >> > aMagnitude [

	^ aMagnitude < self
]

{ #category : 'comparing' }
Magnitude >> <= aMagnitude [

	^ (self > aMagnitude) not
]

{ #category : 'comparing' }
Magnitude >> >= aMagnitude [

	^ aMagnitude <= self
]

{ #category : 'comparing' }
Magnitude >> between: min and: max [

	^ self >= min and: [ self <= max ]
]

{ #category : 'comparing' }
Magnitude >> max: aMagnitude [

	^ self > aMagnitude ifTrue: [ self ] ifFalse: [ aMagnitude ]
]

{ #category : 'comparing' }
Magnitude >> min: aMagnitude [

	^ self < aMagnitude ifTrue: [ self ] ifFalse: [ aMagnitude ]
]

{ #category : 'comparing' }
Magnitude >> min: upper max: lower [

	^ (self min: upper) max: lower
]

{ #category : 'comparing' }
Magnitude >> compareWith: aMagnitude ifLesser: lesserBlock ifEqual: equalBlock ifGreater: greaterBlock [

	self < aMagnitude ifTrue: [ ^ lesserBlock value ].
	^ self = aMagnitude ifTrue: [ equalBlock value ] ifFalse: [ greaterBlock value ]
]

{ #category : 'private' }
Magnitude >> hasNotPassed: limit by: step [
	"The test of a to:by:do: that the compiler has turned into a loop."

	step isZero ifTrue: [ self error: 'step must be non-zero' ].
	^ step negative ifTrue: [ limit <= self ] ifFalse: [ self <= limit ]
]
