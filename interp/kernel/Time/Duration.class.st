"
A length of time, exact to the nanosecond. It may be negative, and cannot be changed.

	2 hours + 30 minutes
	(DateAndTime now - started) asSeconds

days, hours, minutes and seconds answer the parts of its printed form, D:HH:MM:SS. For the whole in one unit, send asDays, asHours, asMinutes, asSeconds or asMilliSeconds.
"
Class {
	#name : 'Duration',
	#superclass : 'Magnitude',
	#instVars : [
		'totalNanoSeconds'
	],
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
Duration class >> zero [

	^ self new
]

{ #category : 'instance creation' }
Duration class >> nanoSeconds: aNumber [

	^ self basicNew setTotalNanoSeconds: aNumber rounded
]

{ #category : 'instance creation' }
Duration class >> microSeconds: aNumber [

	^ self nanoSeconds: aNumber asFraction * 1000
]

{ #category : 'instance creation' }
Duration class >> milliSeconds: aNumber [

	^ self nanoSeconds: aNumber asFraction * 1000000
]

{ #category : 'instance creation' }
Duration class >> seconds: aNumber [

	^ self seconds: aNumber nanoSeconds: 0
]

{ #category : 'instance creation' }
Duration class >> minutes: aNumber [

	^ self seconds: aNumber * 60
]

{ #category : 'instance creation' }
Duration class >> hours: aNumber [

	^ self seconds: aNumber * 3600
]

{ #category : 'instance creation' }
Duration class >> days: aNumber [

	^ self seconds: aNumber * 86400
]

{ #category : 'instance creation' }
Duration class >> weeks: aNumber [

	^ self days: aNumber * 7
]

{ #category : 'instance creation' }
Duration class >> years: aNumber [
	"Years of 365 days. To move a date by years, use Date>>addYears:."

	^ self days: aNumber * 365
]

{ #category : 'instance creation' }
Duration class >> month: indexOrName [

	^ (Month month: indexOrName) duration
]

{ #category : 'instance creation' }
Duration class >> seconds: seconds nanoSeconds: nanoSeconds [

	^ self nanoSeconds: seconds asFraction * 1000000000 + nanoSeconds asFraction
]

{ #category : 'instance creation' }
Duration class >> days: days seconds: seconds [

	^ self seconds: days * 86400 + seconds
]

{ #category : 'instance creation' }
Duration class >> days: days hours: hours minutes: minutes seconds: seconds [

	^ self days: days hours: hours minutes: minutes seconds: seconds nanoSeconds: 0
]

{ #category : 'instance creation' }
Duration class >> days: days hours: hours minutes: minutes seconds: seconds nanoSeconds: nanoSeconds [

	^ self seconds: days * 24 + hours * 60 + minutes * 60 + seconds nanoSeconds: nanoSeconds
]

{ #category : 'instance creation' }
Duration class >> fromString: aString [
	"As a duration prints: D:HH:MM:SS, perhaps with a sign and a fraction of a second."

	^ self readFrom: aString readStream
]

{ #category : 'instance creation' }
Duration class >> readFrom: aStream [

	^ (DateParser on: aStream) nextDuration
]

{ #category : 'initialization' }
Duration >> initialize [

	super initialize.
	totalNanoSeconds := 0
]

{ #category : 'accessing' }
Duration >> days [

	^ self asSeconds quo: 86400
]

{ #category : 'accessing' }
Duration >> hours [

	^ (self asSeconds quo: 3600) rem: 24
]

{ #category : 'accessing' }
Duration >> minutes [

	^ (self asSeconds quo: 60) rem: 60
]

{ #category : 'accessing' }
Duration >> seconds [

	^ self asSeconds rem: 60
]

{ #category : 'accessing' }
Duration >> nanoSeconds [

	^ totalNanoSeconds rem: 1000000000
]

{ #category : 'accessing' }
Duration >> wholeMilliseconds [

	^ self nanoSeconds quo: 1000000
]

{ #category : 'accessing' }
Duration >> wholeMicroseconds [

	^ (totalNanoSeconds quo: 1000) rem: 1000
]

{ #category : 'accessing' }
Duration >> wholeNanoseconds [

	^ totalNanoSeconds rem: 1000
]

{ #category : 'accessing' }
Duration >> totalSeconds [
	"Exact, so perhaps a fraction."

	^ totalNanoSeconds / 1000000000
]

{ #category : 'arithmetic' }
Duration >> + aDuration [

	^ self class nanoSeconds: totalNanoSeconds + aDuration asNanoSeconds
]

{ #category : 'arithmetic' }
Duration >> - aDuration [

	^ self class nanoSeconds: totalNanoSeconds - aDuration asNanoSeconds
]

{ #category : 'arithmetic' }
Duration >> * aNumber [

	^ self class nanoSeconds: (totalNanoSeconds * aNumber) truncated
]

{ #category : 'arithmetic' }
Duration >> / aNumberOrDuration [

	aNumberOrDuration isNumber ifFalse: [ ^ totalNanoSeconds / aNumberOrDuration asDuration asNanoSeconds ].
	^ self class nanoSeconds: (totalNanoSeconds / aNumberOrDuration) truncated
]

{ #category : 'arithmetic' }
Duration >> // aNumberOrDuration [

	aNumberOrDuration isNumber ifFalse: [ ^ totalNanoSeconds // aNumberOrDuration asDuration asNanoSeconds ].
	^ self class nanoSeconds: totalNanoSeconds // aNumberOrDuration
]

{ #category : 'arithmetic' }
Duration >> \\ aNumberOrDuration [

	aNumberOrDuration isNumber ifFalse: [ ^ self \\ aNumberOrDuration asDuration asNanoSeconds ].
	^ self class nanoSeconds: totalNanoSeconds \\ aNumberOrDuration
]

{ #category : 'arithmetic' }
Duration >> negated [

	^ self class nanoSeconds: totalNanoSeconds negated
]

{ #category : 'arithmetic' }
Duration >> abs [

	^ self class nanoSeconds: totalNanoSeconds abs
]

{ #category : 'arithmetic' }
Duration >> roundTo: aDuration [

	^ self class nanoSeconds: (totalNanoSeconds roundTo: aDuration asNanoSeconds)
]

{ #category : 'arithmetic' }
Duration >> truncateTo: aDuration [

	^ self class nanoSeconds: (totalNanoSeconds truncateTo: aDuration asNanoSeconds)
]

{ #category : 'comparing' }
Duration >> < aDuration [

	^ totalNanoSeconds < aDuration asNanoSeconds
]

{ #category : 'comparing' }
Duration >> = anObject [

	^ (anObject isKindOf: Duration) and: [ totalNanoSeconds = anObject asNanoSeconds ]
]

{ #category : 'comparing' }
Duration >> hash [

	^ totalNanoSeconds hash
]

{ #category : 'testing' }
Duration >> isZero [

	^ totalNanoSeconds = 0
]

{ #category : 'testing' }
Duration >> positive [

	^ totalNanoSeconds >= 0
]

{ #category : 'testing' }
Duration >> negative [

	^ totalNanoSeconds < 0
]

{ #category : 'converting' }
Duration >> asDuration [

	^ self
]

{ #category : 'converting' }
Duration >> asNanoSeconds [

	^ totalNanoSeconds
]

{ #category : 'converting' }
Duration >> asMicroseconds [

	^ totalNanoSeconds // 1000
]

{ #category : 'converting' }
Duration >> asMilliSeconds [

	^ totalNanoSeconds // 1000000
]

{ #category : 'converting' }
Duration >> asMilliseconds [

	^ self asMilliSeconds
]

{ #category : 'converting' }
Duration >> asSeconds [
	"Whole seconds; see totalSeconds."

	^ totalNanoSeconds quo: 1000000000
]

{ #category : 'converting' }
Duration >> asMinutes [

	^ totalNanoSeconds / 60000000000.0
]

{ #category : 'converting' }
Duration >> asHours [

	^ self asMinutes / 60
]

{ #category : 'converting' }
Duration >> asDays [

	^ self asHours / 24
]

{ #category : 'converting' }
Duration >> asDelay [

	^ Delay forMilliseconds: self asMilliSeconds
]

{ #category : 'converting' }
Duration >> adaptToNumber: aNumber andSend: selector [
	"So that 3 * 1 hour works, and a sum of durations may start at zero."

	selector == #* ifTrue: [ ^ self * aNumber ].
	aNumber = 0 ifTrue: [ ^ Duration zero perform: selector with: self ].
	^ self error: 'Cannot work out ' , aNumber printString , ' ' , selector , ' a Duration. Give the number a unit, as in 5 minutes'
]

{ #category : 'waiting' }
Duration >> wait [

	self asDelay wait
]

{ #category : 'printing' }
Duration >> printOn: aStream [

	self negative ifTrue: [ aStream nextPut: $- ].
	aStream print: self days abs; nextPut: $:.
	(Time fromNanoSeconds: totalNanoSeconds abs) print24: true showSeconds: true on: aStream
]

{ #category : 'printing' }
Duration >> storeOn: aStream [

	aStream
		nextPutAll: '(Duration seconds: ';
		print: self asSeconds;
		nextPutAll: ' nanoSeconds: ';
		print: self nanoSeconds;
		nextPut: $)
]

{ #category : 'printing' }
Duration >> humanReadablePrintString [
	"Such as '1 hour 30 minutes'."

	^ String streamContents: [ :stream | self printHumanReadableOn: stream ]
]

{ #category : 'printing' }
Duration >> printHumanReadableOn: aStream [

	| parts |
	self isZero ifTrue: [ ^ aStream nextPutAll: '0 seconds' ].
	self negative ifTrue: [ aStream nextPutAll: '- ' ].
	parts := { 'day' -> self days. 'hour' -> self hours. 'minute' -> self minutes. 'second' -> self seconds.
		'millisecond' -> self wholeMilliseconds. 'microsecond' -> self wholeMicroseconds.
		'nanosecond' -> self wholeNanoseconds }.
	(parts reject: [ :each | each value = 0 ])
		do: [ :each |
			aStream nextPutAll: each value abs asStringWithCommas; space; nextPutAll: each key.
			each value abs = 1 ifFalse: [ aStream nextPut: $s ] ]
		separatedBy: [ aStream space ]
]

{ #category : 'private' }
Duration >> setTotalNanoSeconds: anInteger [

	totalNanoSeconds := anInteger
]
