"
What dates, weeks, months and years have in common: each is a number of whole days on the calendar, from midnight to midnight.

They are compared and subtracted by those days, not by the clock. So a day that summer time makes shorter still counts as one, and a date stays equal to itself when the computer moves to another zone.
"
Class {
	#name : 'CalendarSpan',
	#superclass : 'Timespan',
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
CalendarSpan class >> starting: aMoment duration: ignored [
	"The one that contains the moment."

	| moment |
	moment := aMoment asDateAndTime.
	^ self startingAt: (moment afterDays: (self daysBefore: moment) negated atSecond: 0)
]

{ #category : 'private' }
CalendarSpan class >> startingAt: midnight [

	^ self basicNew start: midnight; duration: (self daysFrom: midnight) days; yourself
]

{ #category : 'private' }
CalendarSpan class >> daysBefore: aDateAndTime [

	^ self subclassResponsibility
]

{ #category : 'private' }
CalendarSpan class >> daysFrom: aDateAndTime [

	^ self subclassResponsibility
]

{ #category : 'accessing' }
CalendarSpan >> next [

	^ self class startingAt: (start afterDays: duration days atSecond: 0)
]

{ #category : 'accessing' }
CalendarSpan >> previous [

	^ self class starting: (start afterDays: -1 atSecond: 0)
]

{ #category : 'arithmetic' }
CalendarSpan >> - aMomentOrDuration [

	^ (aMomentOrDuration isKindOf: CalendarSpan)
		ifTrue: [ (self julianDayNumber - aMomentOrDuration julianDayNumber) days ]
		ifFalse: [ super - aMomentOrDuration ]
]

{ #category : 'comparing' }
CalendarSpan >> < aMoment [

	^ (aMoment isKindOf: CalendarSpan)
		ifTrue: [ self julianDayNumber < aMoment julianDayNumber ]
		ifFalse: [ start < aMoment ]
]

{ #category : 'comparing' }
CalendarSpan >> = anObject [

	^ self class == anObject class and: [ self julianDayNumber = anObject julianDayNumber ]
]

{ #category : 'comparing' }
CalendarSpan >> hash [

	^ self julianDayNumber hash
]

{ #category : 'testing' }
CalendarSpan >> includes: aMomentOrTimespan [

	| first |
	(aMomentOrTimespan isKindOf: CalendarSpan) ifFalse: [ ^ super includes: aMomentOrTimespan ].
	first := aMomentOrTimespan julianDayNumber - self julianDayNumber.
	^ first >= 0 and: [ first + aMomentOrTimespan duration days <= duration days ]
]
