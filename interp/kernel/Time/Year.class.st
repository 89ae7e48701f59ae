"
A year of the Gregorian calendar.

	(Year year: 2026) months
"
Class {
	#name : 'Year',
	#superclass : 'CalendarSpan',
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
Year class >> year: anInteger [

	^ self startingAt: (DateAndTime year: anInteger month: 1)
]

{ #category : 'instance creation' }
Year class >> currentYear [

	^ self current
]

{ #category : 'inquiries' }
Year class >> currentYearNumber [

	^ self current year
]

{ #category : 'inquiries' }
Year class >> isLeapYear: anInteger [

	^ anInteger \\ 4 = 0 and: [ anInteger \\ 100 ~= 0 or: [ anInteger \\ 400 = 0 ] ]
]

{ #category : 'inquiries' }
Year class >> daysInYear: anInteger [

	^ (self isLeapYear: anInteger) ifTrue: [ 366 ] ifFalse: [ 365 ]
]

{ #category : 'private' }
Year class >> daysBefore: aDateAndTime [

	^ aDateAndTime dayOfYear - 1
]

{ #category : 'private' }
Year class >> daysFrom: aDateAndTime [

	^ aDateAndTime daysInYear
]

{ #category : 'accessing' }
Year >> daysInMonth: indexOrName [

	^ Month daysInMonth: indexOrName forYear: self year
]

{ #category : 'accessing' }
Year >> firstThursday [

	^ start afterDays: 5 - self dayOfWeek \\ 7 atSecond: 0
]

{ #category : 'converting' }
Year >> asYear [

	^ self
]

{ #category : 'printing' }
Year >> printOn: aStream [

	aStream nextPutAll: 'a Year ('; print: self year; nextPut: $)
]
