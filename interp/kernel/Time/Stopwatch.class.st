"
Adds up the time during which it runs. It follows the wall clock, so it also runs while Loam is closed.

	watch := Stopwatch new activate.
	watch suspend; duration
"
Class {
	#name : 'Stopwatch',
	#superclass : 'Object',
	#instVars : [
		'elapsed',
		'started'
	],
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'initialization' }
Stopwatch >> initialize [

	super initialize.
	self reset
]

{ #category : 'running' }
Stopwatch >> activate [

	started ifNil: [ started := DateAndTime now ]
]

{ #category : 'running' }
Stopwatch >> start [

	self activate
]

{ #category : 'running' }
Stopwatch >> reActivate [

	self suspend; activate
]

{ #category : 'running' }
Stopwatch >> suspend [

	elapsed := self duration.
	started := nil
]

{ #category : 'running' }
Stopwatch >> stop [

	self suspend
]

{ #category : 'running' }
Stopwatch >> reset [

	elapsed := Duration zero.
	started := nil
]

{ #category : 'accessing' }
Stopwatch >> duration [

	^ started ifNil: [ elapsed ] ifNotNil: [ elapsed + (DateAndTime now - started) ]
]

{ #category : 'accessing' }
Stopwatch >> state [

	^ self isActive ifTrue: [ #active ] ifFalse: [ #suspended ]
]

{ #category : 'testing' }
Stopwatch >> isActive [

	^ started notNil
]

{ #category : 'testing' }
Stopwatch >> isSuspended [

	^ started isNil
]

{ #category : 'printing' }
Stopwatch >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; nextPutAll: self state; nextPut: $:; print: self duration; nextPut: $)
]
