"
A stretch of time: a start and a duration. The moment at which it is over belongs to the next one. Messages about the calendar, such as year, are answered for its start.

	(Date today to: (Date today addDays: 6)) dates
"
Class {
	#name : 'Timespan',
	#superclass : 'Magnitude',
	#instVars : [
		'start',
		'duration'
	],
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
Timespan class >> new [

	^ self starting: DateAndTime new
]

{ #category : 'instance creation' }
Timespan class >> current [

	^ self starting: DateAndTime now
]

{ #category : 'instance creation' }
Timespan class >> starting: aMoment [

	^ self starting: aMoment duration: Duration zero
]

{ #category : 'instance creation' }
Timespan class >> starting: aMoment duration: aDuration [

	^ self basicNew start: aMoment; duration: aDuration; yourself
]

{ #category : 'instance creation' }
Timespan class >> starting: aMoment ending: laterMoment [

	^ self starting: aMoment duration: laterMoment asDateAndTime - aMoment
]

{ #category : 'accessing' }
Timespan >> start [

	^ start
]

{ #category : 'accessing' }
Timespan >> start: aMoment [

	start := aMoment asDateAndTime
]

{ #category : 'accessing' }
Timespan >> duration [

	^ duration
]

{ #category : 'accessing' }
Timespan >> duration: aDuration [

	duration := aDuration asDuration
]

{ #category : 'accessing' }
Timespan >> end [
	"My last nanosecond."

	^ duration isZero ifTrue: [ start ] ifFalse: [ self next start - DateAndTime clockPrecision ]
]

{ #category : 'accessing' }
Timespan >> next [

	^ self class starting: start + duration duration: duration
]

{ #category : 'accessing' }
Timespan >> previous [

	^ self class starting: start - duration duration: duration
]

{ #category : 'accessing the start' }
Timespan >> year [

	^ start year
]

{ #category : 'accessing the start' }
Timespan >> month [

	^ start month
]

{ #category : 'accessing the start' }
Timespan >> monthIndex [

	^ start monthIndex
]

{ #category : 'accessing the start' }
Timespan >> monthName [

	^ start monthName
]

{ #category : 'accessing the start' }
Timespan >> monthAbbreviation [

	^ start monthAbbreviation
]

{ #category : 'accessing the start' }
Timespan >> dayOfMonth [

	^ start dayOfMonth
]

{ #category : 'accessing the start' }
Timespan >> dayOfWeek [

	^ start dayOfWeek
]

{ #category : 'accessing the start' }
Timespan >> dayOfWeekName [

	^ start dayOfWeekName
]

{ #category : 'accessing the start' }
Timespan >> dayOfWeekAbbreviation [

	^ start dayOfWeekAbbreviation
]

{ #category : 'accessing the start' }
Timespan >> dayOfYear [

	^ start dayOfYear
]

{ #category : 'accessing the start' }
Timespan >> daysInMonth [

	^ start daysInMonth
]

{ #category : 'accessing the start' }
Timespan >> daysInYear [

	^ start daysInYear
]

{ #category : 'accessing the start' }
Timespan >> daysLeftInYear [

	^ start daysLeftInYear
]

{ #category : 'accessing the start' }
Timespan >> firstDayOfMonth [

	^ start firstDayOfMonth
]

{ #category : 'accessing the start' }
Timespan >> isLeapYear [

	^ start isLeapYear
]

{ #category : 'accessing the start' }
Timespan >> julianDayNumber [

	^ start julianDayNumber
]

{ #category : 'accessing the start' }
Timespan >> julianDayNumberUTC [

	^ start julianDayNumberUTC
]

{ #category : 'accessing the start' }
Timespan >> offset [

	^ start offset
]

{ #category : 'accessing the start' }
Timespan >> day [
	"The day of the year, as in Pharo. See dayOfMonth."

	^ start dayOfYear
]

{ #category : 'accessing the start' }
Timespan >> dayMonthYearDo: aBlock [

	^ start dayMonthYearDo: aBlock
]

{ #category : 'time zones' }
Timespan >> offset: aDuration [

	^ self class starting: (start offset: aDuration) duration: duration
]

{ #category : 'time zones' }
Timespan >> translateTo: aDuration [

	^ self class starting: (start translateTo: aDuration) duration: duration
]

{ #category : 'time zones' }
Timespan >> translateToUTC [

	^ self translateTo: 0
]

{ #category : 'arithmetic' }
Timespan >> + aDuration [

	^ Timespan starting: start + aDuration duration: duration
]

{ #category : 'arithmetic' }
Timespan >> - aMomentOrDuration [

	^ (aMomentOrDuration respondsTo: #asDateAndTime)
		ifTrue: [ start - aMomentOrDuration ]
		ifFalse: [ self + aMomentOrDuration negated ]
]

{ #category : 'arithmetic' }
Timespan >> to: anEnd [

	^ Timespan starting: start ending: ((anEnd isKindOf: Timespan) ifTrue: [ anEnd end ] ifFalse: [ anEnd ])
]

{ #category : 'arithmetic' }
Timespan >> intersection: aTimespan [
	"Nil if we have no moment in common."

	| first limit |
	first := start max: aTimespan start.
	limit := self next start min: aTimespan next start.
	^ first < limit ifTrue: [ Timespan starting: first ending: limit ]
]

{ #category : 'arithmetic' }
Timespan >> union: aTimespan [

	^ Timespan
		starting: (start min: aTimespan start)
		ending: (self end max: aTimespan end) + DateAndTime clockPrecision
]

{ #category : 'comparing' }
Timespan >> < aMoment [

	^ start < aMoment
]

{ #category : 'comparing' }
Timespan >> = anObject [

	^ self class == anObject class and: [ start = anObject start and: [ duration = anObject duration ] ]
]

{ #category : 'comparing' }
Timespan >> hash [

	^ start hash bitXor: duration hash
]

{ #category : 'testing' }
Timespan >> includes: aMomentOrTimespan [

	(aMomentOrTimespan isKindOf: Timespan) ifFalse: [ ^ aMomentOrTimespan asDateAndTime between: start and: self end ].
	^ (self includes: aMomentOrTimespan start) and: [ self includes: aMomentOrTimespan end ]
]

{ #category : 'testing' }
Timespan >> includesAll: aCollection [

	^ aCollection allSatisfy: [ :each | self includes: each ]
]

{ #category : 'testing' }
Timespan >> includesAllOf: aCollection [

	^ self includesAll: aCollection
]

{ #category : 'testing' }
Timespan >> includesAny: aCollection [

	^ aCollection anySatisfy: [ :each | self includes: each ]
]

{ #category : 'testing' }
Timespan >> includesAnyOf: aCollection [

	^ self includesAny: aCollection
]

{ #category : 'enumerating' }
Timespan >> dates [

	^ Array streamContents: [ :stream | self datesDo: [ :each | stream nextPut: each ] ]
]

{ #category : 'enumerating' }
Timespan >> datesDo: aBlock [

	self from: self asDate do: aBlock
]

{ #category : 'enumerating' }
Timespan >> weeks [

	^ Array streamContents: [ :stream | self weeksDo: [ :each | stream nextPut: each ] ]
]

{ #category : 'enumerating' }
Timespan >> weeksDo: aBlock [

	self from: self asWeek do: aBlock
]

{ #category : 'enumerating' }
Timespan >> months [

	^ Array streamContents: [ :stream | self monthsDo: [ :each | stream nextPut: each ] ]
]

{ #category : 'enumerating' }
Timespan >> monthsDo: aBlock [

	self from: self asMonth do: aBlock
]

{ #category : 'enumerating' }
Timespan >> years [

	^ Array streamContents: [ :stream | self yearsDo: [ :each | stream nextPut: each ] ]
]

{ #category : 'enumerating' }
Timespan >> yearsDo: aBlock [

	self from: self asYear do: aBlock
]

{ #category : 'enumerating' }
Timespan >> workDates [

	^ (self dates select: [ :each | each isWeekday ]) asOrderedCollection
]

{ #category : 'enumerating' }
Timespan >> workDatesDo: aBlock [
	"Monday to Friday."

	self datesDo: [ :each | each isWeekday ifTrue: [ aBlock value: each ] ]
]

{ #category : 'enumerating' }
Timespan >> every: aDuration do: aBlock [

	| each end |
	aDuration asDuration > Duration zero ifFalse: [ ^ self error: 'The step must be a positive duration' ].
	each := start.
	end := self end.
	[ each <= end ] whileTrue: [
		aBlock value: each.
		each := each + aDuration ]
]

{ #category : 'converting' }
Timespan >> asDateAndTime [

	^ start
]

{ #category : 'converting' }
Timespan >> asDuration [

	^ duration
]

{ #category : 'converting' }
Timespan >> asDate [

	^ start asDate
]

{ #category : 'converting' }
Timespan >> asTime [

	^ start asTime
]

{ #category : 'converting' }
Timespan >> asWeek [

	^ start asWeek
]

{ #category : 'converting' }
Timespan >> asMonth [

	^ start asMonth
]

{ #category : 'converting' }
Timespan >> asYear [

	^ start asYear
]

{ #category : 'converting' }
Timespan >> asSeconds [

	^ start asSeconds
]

{ #category : 'converting' }
Timespan >> asUnixTime [

	^ start asUnixTime
]

{ #category : 'printing' }
Timespan >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; print: start; nextPut: $D; print: duration; nextPut: $)
]

{ #category : 'private' }
Timespan >> from: first do: aBlock [

	| each end |
	each := first.
	end := self end.
	[ each start <= end ] whileTrue: [
		aBlock value: each.
		each := each next ]
]
