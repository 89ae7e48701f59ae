"
A day on the calendar. It prints as 29 March 2026; yyyymmdd gives '2026-03-29'.

	Date today addDays: 30
	Date year: 2026 month: 3 day: 29
	'2026-03-29' asDate subtractDate: Date today

As in Pharo, day is the day of the year and month is a Month. For the numbers, send dayOfMonth and monthIndex.
"
Class {
	#name : 'Date',
	#superclass : 'CalendarSpan',
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
Date class >> today [

	^ self starting: (DateAndTime unixSeconds: self secondsForToday nanoSeconds: 0 in: DateAndTime localTimeZone)
]

{ #category : 'private' }
Date class >> secondsForToday [
	"Unlike other readings of the clock, this does not make a long table work out its rows again at each render."

	<primitive: 'time.forDate'>
	^ self primitiveFailed
]

{ #category : 'instance creation' }
Date class >> tomorrow [

	^ self today next
]

{ #category : 'instance creation' }
Date class >> yesterday [

	^ self today previous
]

{ #category : 'instance creation' }
Date class >> year: year month: month day: day [
	"The month is an index or a name."

	^ self startingAt: (DateAndTime year: year month: month day: day)
]

{ #category : 'instance creation' }
Date class >> year: year day: dayOfYear [

	^ self startingAt: (DateAndTime year: year day: dayOfYear)
]

{ #category : 'instance creation' }
Date class >> year: year week: week day: dayFromMonday [

	^ (Week year: year week: week) asDate addDays: dayFromMonday - 1
]

{ #category : 'instance creation' }
Date class >> newDay: day month: month year: year [

	^ self year: year month: month day: day
]

{ #category : 'instance creation' }
Date class >> newDay: dayOfYear year: year [

	^ self year: year day: dayOfYear
]

{ #category : 'instance creation' }
Date class >> fromDays: daysSince1901 [

	^ self julianDayNumber: 2415386 + daysSince1901
]

{ #category : 'instance creation' }
Date class >> fromSeconds: secondsSince1901 [

	^ self starting: (DateAndTime fromSeconds: secondsSince1901)
]

{ #category : 'instance creation' }
Date class >> julianDayNumber: anInteger [

	^ self julianDayNumber: anInteger offset: DateAndTime localTimeZone
]

{ #category : 'instance creation' }
Date class >> julianDayNumber: anInteger offset: offset [

	^ self starting: (DateAndTime julianDayNumber: anInteger offset: offset)
]

{ #category : 'instance creation' }
Date class >> fromString: aString [
	"Such as '2026-03-29', '29 March 2026', 'March 29, 2026' or '3/29/26'. Among numbers alone the month comes first, unless it cannot; readFrom:pattern: leaves no doubt."

	^ self readFrom: aString readStream
]

{ #category : 'instance creation' }
Date class >> readFrom: aStream [

	^ (DateParser on: aStream) nextDate
]

{ #category : 'instance creation' }
Date class >> readFrom: aStringOrStream pattern: pattern [
	"In a pattern such as 'dd/mm/yyyy', a single d, m or y stands for any number of digits."

	^ (DateParser readingFrom: aStringOrStream pattern: pattern) parse
]

{ #category : 'inquiries' }
Date class >> dayNames [

	^ Week dayNames
]

{ #category : 'inquiries' }
Date class >> monthNames [

	^ Month names
]

{ #category : 'inquiries' }
Date class >> dayOfWeek: dayName [

	^ Week indexOfDay: dayName
]

{ #category : 'inquiries' }
Date class >> nameOfDay: index [

	^ Week nameOfDay: index
]

{ #category : 'inquiries' }
Date class >> nameOfMonth: index [

	^ Month nameOfMonth: index
]

{ #category : 'inquiries' }
Date class >> indexOfMonth: monthName [

	^ Month indexOfMonth: monthName
]

{ #category : 'inquiries' }
Date class >> daysInMonth [

	^ (1 to: 12) collect: [ :month | self daysInMonth: month forYear: 1 ]
]

{ #category : 'inquiries' }
Date class >> daysInMonth: indexOrName forYear: year [

	^ Month daysInMonth: indexOrName forYear: year
]

{ #category : 'inquiries' }
Date class >> daysInYear: year [

	^ Year daysInYear: year
]

{ #category : 'inquiries' }
Date class >> leapYear: year [

	^ (Year isLeapYear: year) ifTrue: [ 1 ] ifFalse: [ 0 ]
]

{ #category : 'inquiries' }
Date class >> firstWeekdayOfMonth: month year: year [

	^ (self year: year month: month day: 1) weekdayIndex
]

{ #category : 'private' }
Date class >> daysBefore: aDateAndTime [

	^ 0
]

{ #category : 'private' }
Date class >> daysFrom: aDateAndTime [

	^ 1
]

{ #category : 'accessing' }
Date >> month [

	^ self asMonth
]

{ #category : 'accessing' }
Date >> weekday [

	^ self dayOfWeekName
]

{ #category : 'accessing' }
Date >> weekdayIndex [

	^ self dayOfWeek
]

{ #category : 'arithmetic' }
Date >> + aDuration [
	"A Date if the duration is whole days, else a Timespan. A plain number means seconds, as in Pharo."

	| days |
	days := aDuration asDuration / 1 day.
	^ days isInteger ifTrue: [ self addDays: days ] ifFalse: [ super + aDuration ]
]

{ #category : 'arithmetic' }
Date >> addDays: count [

	^ self class startingAt: (start afterDays: count floor atSecond: 0)
]

{ #category : 'arithmetic' }
Date >> subtractDays: count [

	^ self addDays: count negated
]

{ #category : 'arithmetic' }
Date >> addMonths: count [
	"A day that the other month lacks becomes its last."

	| months year month |
	months := self year * 12 + self monthIndex - 1 + count.
	year := months // 12.
	month := months \\ 12 + 1.
	^ self class year: year month: month day: (self dayOfMonth min: (Month daysInMonth: month forYear: year))
]

{ #category : 'arithmetic' }
Date >> addYears: count [

	^ self addMonths: count * 12
]

{ #category : 'arithmetic' }
Date >> onNextMonth [

	^ self addMonths: 1
]

{ #category : 'arithmetic' }
Date >> onPreviousMonth [

	^ self addMonths: -1
]

{ #category : 'arithmetic' }
Date >> subtractDate: aDate [
	"The number of days since aDate."

	^ self julianDayNumber - aDate asDate julianDayNumber
]

{ #category : 'arithmetic' }
Date >> previous: dayName [
	"The last such day before me."

	^ self subtractDays: self dayOfWeek - (Week checkedIndexOfDay: dayName) - 1 \\ 7 + 1
]

{ #category : 'arithmetic' }
Date >> next: dayName [
	"The first such day after me."

	^ self addDays: (Week checkedIndexOfDay: dayName) - self dayOfWeek - 1 \\ 7 + 1
]

{ #category : 'arithmetic' }
Date >> to: lastDate do: aBlock [

	0 to: (lastDate asDate subtractDate: self) do: [ :count | aBlock value: (self addDays: count) ]
]

{ #category : 'comparing' }
Date >> equals: aDate [

	^ (self subtractDate: aDate) = 0
]

{ #category : 'comparing' }
Date >> isBefore: aDate [

	^ (self subtractDate: aDate) < 0
]

{ #category : 'comparing' }
Date >> isAfter: aDate [

	^ (self subtractDate: aDate) > 0
]

{ #category : 'comparing' }
Date >> isOnOrBefore: aDate [

	^ (self subtractDate: aDate) <= 0
]

{ #category : 'comparing' }
Date >> isOnOrAfter: aDate [

	^ (self subtractDate: aDate) >= 0
]

{ #category : 'testing' }
Date >> isWeekday [

	^ self dayOfWeek between: 2 and: 6
]

{ #category : 'converting' }
Date >> asDate [

	^ self
]

{ #category : 'printing' }
Date >> printOn: aStream [

	self printOn: aStream format: #( 1 2 3 $  3 1 )
]

{ #category : 'printing' }
Date >> storeOn: aStream [

	aStream print: self printString; nextPutAll: ' asDate'
]

{ #category : 'printing' }
Date >> yyyymmdd [

	^ self printFormat: #( 3 2 1 $- 1 1 2 )
]

{ #category : 'printing' }
Date >> ddmmyyyy [

	^ self printFormat: #( 1 2 3 $/ 1 1 )
]

{ #category : 'printing' }
Date >> mmddyyyy [

	^ self printFormat: #( 2 1 3 $/ 1 1 )
]

{ #category : 'printing' }
Date >> printFormat: format [

	^ String streamContents: [ :stream | self printOn: stream format: format ]
]

{ #category : 'printing' }
Date >> printOn: aStream format: format [
	"The format is an array: the order of day (1), month (2) and year (3); the separator, or 0 for none; the month as a number (1), three letters (2) or its name (3); the year in full (1) or in two digits (2); and, optionally, 2 for leading zeros."

	| width parts |
	(format isArray and: [ format size between: 6 and: 7 ]) ifFalse: [
		^ self error: 'A date format is an array such as #(1 2 3 $/ 1 1 2), not ' , format printString ].
	width := format at: 7 ifAbsent: [ 1 ].
	parts := {
		self dayOfMonth printStringPadded: width.
		{ self monthIndex printStringPadded: width. self monthAbbreviation. self monthName } at: (format at: 5).
		(format at: 6) = 1
			ifTrue: [ self year printStringPadded: width * width ]
			ifFalse: [ self year \\ 100 printStringPadded: 2 ] }.
	(format first: 3)
		do: [ :each | aStream nextPutAll: (parts at: each) ]
		separatedBy: [ (format at: 4) = 0 ifFalse: [ aStream nextPut: (format at: 4) asCharacter ] ]
]
