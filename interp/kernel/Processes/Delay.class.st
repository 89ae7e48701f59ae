"
Makes a process wait for a time, while others run: (Delay forSeconds: 2) wait.
"
Class {
	#name : 'Delay',
	#superclass : 'Object',
	#instVars : [
		'microseconds',
		'end'
	],
	#category : 'Processes',
	#package : 'Processes'
}

{ #category : 'instance creation' }
Delay class >> forMilliseconds: aNumber [

	aNumber < 0 ifTrue: [ self error: 'A delay cannot be negative' ].
	^ self new setMicroseconds: (aNumber * 1000) ceiling
]

{ #category : 'instance creation' }
Delay class >> forSeconds: aNumber [

	^ self forMilliseconds: aNumber * 1000
]

{ #category : 'instance creation' }
Delay class >> forDuration: aDuration [

	^ self forMilliseconds: aDuration asNanoSeconds / 1000000
]

{ #category : 'waiting' }
Delay >> wait [

	| ownEnd |
	ownEnd := end := Processor microseconds + microseconds.
	[
	Processor sleepAtMost: ownEnd - Processor microseconds.
	Processor microseconds < ownEnd ] whileTrue
]

{ #category : 'accessing' }
Delay >> delayDuration [

	^ microseconds // 1000
]

{ #category : 'accessing' }
Delay >> millisecondsToGo [

	^ end ifNil: [ self delayDuration ] ifNotNil: [ (end - Processor microseconds max: 0) // 1000 ]
]

{ #category : 'accessing' }
Delay >> isExpired [

	^ end notNil and: [ Processor microseconds >= end ]
]

{ #category : 'printing' }
Delay >> printOn: aStream [

	aStream nextPutAll: 'a Delay('; print: self delayDuration; nextPutAll: ' msecs)'
]

{ #category : 'private' }
Delay >> setMicroseconds: anInteger [

	microseconds := anInteger
]
