"
A time of day, without a date or a zone. It cannot be changed, and arithmetic on it wraps around midnight.

	Time now print24
	Time hour: 7 minute: 30
	'7:30 pm' asTime

To remember when something happened, use a DateAndTime.
"
Class {
	#name : 'Time',
	#superclass : 'Magnitude',
	#instVars : [
		'seconds',
		'nanoSeconds'
	],
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
Time class >> new [

	^ self midnight
]

{ #category : 'instance creation' }
Time class >> now [

	^ DateAndTime now asTime
]

{ #category : 'instance creation' }
Time class >> current [

	^ self now
]

{ #category : 'instance creation' }
Time class >> nowLocal [

	^ self now
]

{ #category : 'instance creation' }
Time class >> nowUTC [

	^ DateAndTime now asTimeUTC
]

{ #category : 'instance creation' }
Time class >> midnight [

	^ self seconds: 0
]

{ #category : 'instance creation' }
Time class >> noon [

	^ self seconds: 43200
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute [

	^ self hour: hour minute: minute second: 0
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute second: second [

	^ self hour: hour minute: minute second: second nanoSecond: 0
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute second: second nanoSecond: nanoSecond [

	self check: hour below: 24 named: 'An hour'.
	self check: minute below: 60 named: 'A minute'.
	self check: second below: 60 named: 'A second'.
	^ self seconds: hour * 60 + minute * 60 + second nanoSeconds: nanoSecond
]

{ #category : 'instance creation' }
Time class >> fromSeconds: aNumber [

	^ self seconds: aNumber
]

{ #category : 'instance creation' }
Time class >> seconds: aNumber [

	^ self seconds: aNumber nanoSeconds: 0
]

{ #category : 'instance creation' }
Time class >> seconds: seconds nanoSeconds: nanoSeconds [

	self check: seconds below: 86400 named: 'The seconds since midnight'.
	self check: nanoSeconds below: 1000000000 named: 'The nanoseconds'.
	^ self fromNanoSeconds: (Duration seconds: seconds nanoSeconds: nanoSeconds) asNanoSeconds
]

{ #category : 'instance creation' }
Time class >> fromString: aString [
	"Such as '15:30', '1:59:30 pm' or '8AM'."

	^ self readFrom: aString readStream
]

{ #category : 'instance creation' }
Time class >> readFrom: aStream [

	^ (DateParser on: aStream) nextWholeTime
]

{ #category : 'clock' }
Time class >> microsecondClockValue [
	"Since 1901 began in UTC."

	^ DateAndTime microsecondsSinceUnixEpoch + 2177452800000000
]

{ #category : 'clock' }
Time class >> millisecondClockValue [
	"It follows the wall clock, so a value that was kept still means something after a restart."

	^ self microsecondClockValue // 1000
]

{ #category : 'clock' }
Time class >> totalSeconds [

	^ self microsecondClockValue // 1000000
]

{ #category : 'clock' }
Time class >> primUTCMicrosecondsClock [

	^ self microsecondClockValue
]

{ #category : 'clock' }
Time class >> millisecondsSince: earlier [

	^ self millisecondClockValue - earlier
]

{ #category : 'clock' }
Time class >> microsecondsSince: earlier [

	^ self microsecondClockValue - earlier
]

{ #category : 'clock' }
Time class >> millisecondsToRun: aBlock [

	^ (self microsecondsToRun: aBlock) // 1000
]

{ #category : 'clock' }
Time class >> microsecondsToRun: aBlock [

	| start |
	start := self steadyMicroseconds.
	aBlock value.
	^ self steadyMicroseconds - start
]

{ #category : 'clock' }
Time class >> dateAndTimeNow [

	| now |
	now := DateAndTime now.
	^ { now asDate. now asTime }
]

{ #category : 'private' }
Time class >> steadyMicroseconds [
	"From some moment, on a clock that nobody sets."

	<primitive: 'time.monotonic'>
	^ self primitiveFailed
]

{ #category : 'private' }
Time class >> fromNanoSeconds: anInteger [

	^ self basicNew setSeconds: anInteger // 1000000000 \\ 86400 nanoSeconds: anInteger \\ 1000000000
]

{ #category : 'private' }
Time class >> check: aNumber below: limit named: aString [

	(aNumber isNumber and: [ aNumber >= 0 and: [ aNumber < limit ] ]) ifFalse: [
		TimeError signal: aString , ' must be from 0 to ' , (limit - 1) printString , ', not ' , aNumber printString ]
]

{ #category : 'private' }
Time >> setSeconds: wholeSeconds nanoSeconds: rest [

	seconds := wholeSeconds.
	nanoSeconds := rest
]

{ #category : 'accessing' }
Time >> hour [

	^ seconds // 3600
]

{ #category : 'accessing' }
Time >> hours [

	^ self hour
]

{ #category : 'accessing' }
Time >> hour24 [

	^ self hour
]

{ #category : 'accessing' }
Time >> hour12 [

	^ self hour - 1 \\ 12 + 1
]

{ #category : 'accessing' }
Time >> minute [

	^ seconds // 60 \\ 60
]

{ #category : 'accessing' }
Time >> minutes [

	^ self minute
]

{ #category : 'accessing' }
Time >> second [

	^ seconds \\ 60
]

{ #category : 'accessing' }
Time >> seconds [

	^ self second
]

{ #category : 'accessing' }
Time >> nanoSecond [

	^ nanoSeconds
]

{ #category : 'accessing' }
Time >> nanoSeconds [

	^ nanoSeconds
]

{ #category : 'accessing' }
Time >> meridianAbbreviation [

	^ self hour < 12 ifTrue: [ 'AM' ] ifFalse: [ 'PM' ]
]

{ #category : 'accessing' }
Time >> duration [

	^ Duration zero
]

{ #category : 'arithmetic' }
Time >> + aDuration [

	^ self class fromNanoSeconds: self asNanoSeconds + aDuration asDuration asNanoSeconds
]

{ #category : 'arithmetic' }
Time >> - aTimeOrDuration [

	(aTimeOrDuration isKindOf: Time) ifTrue: [ ^ self asDuration - aTimeOrDuration asDuration ].
	^ self + aTimeOrDuration negated
]

{ #category : 'arithmetic' }
Time >> addSeconds: aNumber [

	^ self class seconds: seconds + aNumber \\ 86400
]

{ #category : 'arithmetic' }
Time >> addTime: aTimeOrDuration [

	^ self addSeconds: aTimeOrDuration asSeconds
]

{ #category : 'arithmetic' }
Time >> subtractTime: aTimeOrDuration [

	^ self addSeconds: aTimeOrDuration asSeconds negated
]

{ #category : 'arithmetic' }
Time >> to: anEnd [

	^ self asDateAndTime to: anEnd
]

{ #category : 'comparing' }
Time >> < aTime [

	^ self asDuration < aTime asDuration
]

{ #category : 'comparing' }
Time >> = anObject [

	^ (anObject isKindOf: Time) and: [ self asNanoSeconds = anObject asNanoSeconds ]
]

{ #category : 'comparing' }
Time >> hash [

	^ seconds bitXor: nanoSeconds
]

{ #category : 'converting' }
Time >> asTime [

	^ self
]

{ #category : 'converting' }
Time >> asDate [

	^ Date today
]

{ #category : 'converting' }
Time >> asDateAndTime [

	^ DateAndTime date: Date today time: self
]

{ #category : 'converting' }
Time >> asDuration [

	^ Duration nanoSeconds: self asNanoSeconds
]

{ #category : 'converting' }
Time >> asSeconds [

	^ seconds
]

{ #category : 'converting' }
Time >> asMilliSeconds [

	^ self asNanoSeconds // 1000000
]

{ #category : 'converting' }
Time >> asNanoSeconds [

	^ seconds * 1000000000 + nanoSeconds
]

{ #category : 'converting' }
Time >> asWeek [

	^ Week current
]

{ #category : 'converting' }
Time >> asMonth [

	^ Month current
]

{ #category : 'converting' }
Time >> asYear [

	^ Year current
]

{ #category : 'printing' }
Time >> printOn: aStream [

	self print24: false showSeconds: (self second ~= 0 or: [ nanoSeconds ~= 0 ]) on: aStream
]

{ #category : 'printing' }
Time >> storeOn: aStream [

	aStream print: self printString; nextPutAll: ' asTime'
]

{ #category : 'printing' }
Time >> print24 [
	"HH:MM:SS."

	^ String streamContents: [ :stream | self print24: true on: stream ]
]

{ #category : 'printing' }
Time >> printMinutes [

	^ String streamContents: [ :stream | self print24: false showSeconds: false on: stream ]
]

{ #category : 'printing' }
Time >> hhmm24 [

	^ self hour * 100 + self minute printStringPadded: 4
]

{ #category : 'printing' }
Time >> print24: use24Hours on: aStream [

	(Time seconds: seconds) print24: use24Hours showSeconds: true on: aStream
]

{ #category : 'printing' }
Time >> print24: use24Hours showSeconds: showSeconds on: aStream [

	aStream
		nextPutAll: (use24Hours ifTrue: [ self hour printStringPadded: 2 ] ifFalse: [ self hour12 printString ]);
		nextPut: $:;
		nextPutAll: (self minute printStringPadded: 2).
	showSeconds ifTrue: [
		aStream nextPut: $:; nextPutAll: (self second printStringPadded: 2).
		nanoSeconds = 0 ifFalse: [
			aStream nextPut: $.; nextPutAll: ((nanoSeconds printStringPadded: 9) trimRight: [ :each | each = $0 ]) ] ].
	use24Hours ifFalse: [ aStream space; nextPutAll: self meridianAbbreviation asLowercase ]
]
