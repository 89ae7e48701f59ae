"
A moment, exact to the nanosecond, with the offset from UTC in which it is shown. It cannot be changed. Two are equal if they are the same moment, whatever their offsets.

	DateAndTime now + 90 minutes
	'2026-03-29T14:30:00+01:00' asDateAndTime
	DateAndTime now inZone: 'Asia/Tokyo'

Without an offset, a new one gets the local offset of its own date, summer or winter. Arithmetic keeps the offset; asLocal renews it. The calendar is the Gregorian, for all years.
"
Class {
	#name : 'DateAndTime',
	#superclass : 'Magnitude',
	#instVars : [
		'unixSeconds',
		'nanoSeconds',
		'offsetSeconds'
	],
	#classVars : [
		'LocalZone'
	],
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
DateAndTime class >> new [

	^ self epoch asLocal
]

{ #category : 'instance creation' }
DateAndTime class >> now [

	| microseconds |
	microseconds := self microsecondsSinceUnixEpoch.
	^ self unixSeconds: microseconds // 1000000 nanoSeconds: microseconds \\ 1000000 * 1000 in: self localTimeZone
]

{ #category : 'instance creation' }
DateAndTime class >> current [

	^ self now
]

{ #category : 'instance creation' }
DateAndTime class >> today [

	^ self now midnight
]

{ #category : 'instance creation' }
DateAndTime class >> midnight [

	^ self now midnight
]

{ #category : 'instance creation' }
DateAndTime class >> noon [

	^ self now noon
]

{ #category : 'instance creation' }
DateAndTime class >> tomorrow [

	^ Date tomorrow start
]

{ #category : 'instance creation' }
DateAndTime class >> yesterday [

	^ Date yesterday start
]

{ #category : 'instance creation' }
DateAndTime class >> epoch [
	"The start of 1901 in UTC, from which asSeconds counts."

	^ self unixSeconds: -2177452800 nanoSeconds: 0 offsetSeconds: 0
]

{ #category : 'instance creation' }
DateAndTime class >> unixEpoch [

	^ self unixSeconds: 0 nanoSeconds: 0 offsetSeconds: 0
]

{ #category : 'instance creation' }
DateAndTime class >> fromUnixTime: seconds [

	^ (self unixEpoch + (Duration seconds: seconds)) asLocal
]

{ #category : 'instance creation' }
DateAndTime class >> fromSeconds: seconds [

	^ (self fromSeconds: seconds offset: 0) asLocal
]

{ #category : 'instance creation' }
DateAndTime class >> fromSeconds: seconds offset: offset [

	^ self epoch + (Duration seconds: seconds) offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> julianDayNumber: anInteger [

	^ self julianDayNumber: anInteger offset: 0
]

{ #category : 'instance creation' }
DateAndTime class >> julianDayNumber: anInteger offset: offset [

	^ self clockSeconds: anInteger - 2440588 * 86400 nanoSeconds: 0 offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> date: aDate time: aTime [

	^ self
		clockSeconds: aDate julianDayNumber - 2440588 * 86400 + aTime asSeconds
		nanoSeconds: aTime nanoSecond
		offset: self localTimeZone
]

{ #category : 'instance creation' }
DateAndTime class >> year: year day: dayOfYear [

	^ self year: year day: dayOfYear hour: 0 minute: 0 second: 0
]

{ #category : 'instance creation' }
DateAndTime class >> year: year day: dayOfYear hour: hour minute: minute second: second [

	^ self year: year day: dayOfYear hour: hour minute: minute second: second offset: self localTimeZone
]

{ #category : 'instance creation' }
DateAndTime class >> year: year day: dayOfYear hour: hour minute: minute second: second offset: offset [

	^ self year: year month: 1 day: 1 hour: dayOfYear - 1 * 24 + hour minute: minute second: second offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month [

	^ self year: year month: month day: 1
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day [

	^ self year: year month: month day: day hour: 0 minute: 0
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day offset: offset [

	^ self year: year month: month day: day hour: 0 minute: 0 offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute [

	^ self year: year month: month day: day hour: hour minute: minute second: 0
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute offset: offset [

	^ self year: year month: month day: day hour: hour minute: minute second: 0 offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second [

	^ self year: year month: month day: day hour: hour minute: minute second: second offset: self localTimeZone
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second offset: offset [

	^ self year: year month: month day: day hour: hour minute: minute second: second nanoSecond: 0 offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second nanoSecond: nanoSecond offset: offset [
	"The month is an index or a name, and the offset a Duration or a TimeZone."

	^ self
		clockSeconds: (self unixDayOfYear: year month: month day: day) * 24 + hour * 60 + minute * 60 + second
		nanoSeconds: nanoSecond
		offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> fromString: aString [
	"ISO 8601, such as '2026-03-29T14:30:00Z', or a date as Date reads it with a time after it. That includes the form of mail and feeds, 'Sun, 29 Mar 2026 14:30:00 GMT'."

	^ self readFrom: aString readStream
]

{ #category : 'instance creation' }
DateAndTime class >> readFrom: aStream [

	^ self readFrom: aStream defaultOffset: self localTimeZone
]

{ #category : 'instance creation' }
DateAndTime class >> readFrom: aStream defaultOffset: offset [

	^ (DateParser on: aStream) nextDateAndTimeDefaultOffset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> readSeparateDateAndTimeFrom: aStream [

	^ self readFrom: aStream
]

{ #category : 'time zones' }
DateAndTime class >> localTimeZone [

	^ LocalZone ifNil: [ LocalZone := TimeZone local ]
]

{ #category : 'time zones' }
DateAndTime class >> localTimeZone: aTimeZone [
	"Until Loam is closed. Nil goes back to the system's zone."

	LocalZone := aTimeZone ifNotNil: [ aTimeZone asTimeZone ]
]

{ #category : 'time zones' }
DateAndTime class >> localOffset [

	^ self localTimeZone offset
]

{ #category : 'clock' }
DateAndTime class >> clockPrecision [

	^ Duration nanoSeconds: 1
]

{ #category : 'clock' }
DateAndTime class >> totalSeconds [

	^ Time totalSeconds
]

{ #category : 'clock' }
DateAndTime class >> millisecondClockValue [

	^ Time millisecondClockValue
]

{ #category : 'private' }
DateAndTime class >> microsecondsSinceUnixEpoch [

	<primitive: 'time.now'>
	^ self primitiveFailed
]

{ #category : 'private' }
DateAndTime class >> unixSeconds: seconds nanoSeconds: nanoSeconds offsetSeconds: offset [

	^ self basicNew
		setUnixSeconds: seconds + (nanoSeconds // 1000000000)
		nanoSeconds: nanoSeconds \\ 1000000000
		offsetSeconds: offset
]

{ #category : 'private' }
DateAndTime class >> unixSeconds: seconds nanoSeconds: nanoSeconds in: aTimeZone [

	^ self unixSeconds: seconds nanoSeconds: nanoSeconds offsetSeconds: (aTimeZone offsetAtUnixTime: seconds)
]

{ #category : 'private' }
DateAndTime class >> clockSeconds: seconds nanoSeconds: nanoSeconds offset: offset [
	"The moment at which clocks with that offset, or in that zone, show so many seconds after 1970 began."

	| whole rest moment |
	whole := seconds floor.
	rest := (seconds - whole * 1000000000 + nanoSeconds) rounded.
	(offset isKindOf: TimeZone) ifFalse: [
		^ self unixSeconds: whole - offset asDuration asSeconds nanoSeconds: rest offsetSeconds: offset asDuration asSeconds ].
	moment := self unixSeconds: (offset unixTimeWhenClocksShow: whole) nanoSeconds: rest in: offset.
	"A whole day that a zone skipped is still on the calendar."
	^ moment julianDayNumber - 2440588 = (whole + (rest // 1000000000) // 86400)
		ifTrue: [ moment ]
		ifFalse: [ moment offset: whole + (rest // 1000000000) - moment asUnixTime ]
]

{ #category : 'private' }
DateAndTime class >> unixDayOfYear: year month: indexOrName day: day [
	"Years are counted from March, which puts the leap day last."

	| month shifted |
	year isInteger ifFalse: [ ^ DateError signal: 'A year is an integer, not ' , year printString ].
	month := Month indexOfMonth: indexOrName.
	(day isInteger and: [ day between: 1 and: (Month daysInMonth: month forYear: year) ]) ifFalse: [
		^ DateError signal: 'There is no day ' , day printString , ' in ' , (Month nameOfMonth: month) , ' ' , year printString ].
	shifted := month > 2 ifTrue: [ year ] ifFalse: [ year - 1 ].
	^ shifted * 365 + (shifted // 4) - (shifted // 100) + (shifted // 400) + (month + 9 \\ 12 * 153 + 2 // 5) + day - 719469
]

{ #category : 'private' }
DateAndTime >> setUnixSeconds: seconds nanoSeconds: rest offsetSeconds: offset [

	unixSeconds := seconds.
	nanoSeconds := rest.
	offsetSeconds := offset
]

{ #category : 'private' }
DateAndTime >> zoneOrOffset [
	"Days that are counted from a local moment follow summer time."

	| zone |
	zone := DateAndTime localTimeZone.
	^ (zone offsetAtUnixTime: unixSeconds) = offsetSeconds ifTrue: [ zone ] ifFalse: [ self offset ]
]

{ #category : 'private' }
DateAndTime >> afterDays: count atSecond: second [

	^ self class
		clockSeconds: self julianDayNumber - 2440588 + count * 86400 + second
		nanoSeconds: 0
		offset: self zoneOrOffset
]

{ #category : 'private' }
DateAndTime >> offsetString [

	| text |
	text := (offsetSeconds < 0 ifTrue: [ '-' ] ifFalse: [ '+' ]) , (offsetSeconds abs // 3600 printStringPadded: 2)
		, ':' , (offsetSeconds abs // 60 \\ 60 printStringPadded: 2).
	^ offsetSeconds \\ 60 = 0 ifTrue: [ text ] ifFalse: [ text , ':' , (offsetSeconds abs \\ 60) printString ]
]

{ #category : 'accessing the date' }
DateAndTime >> dayMonthYearDo: aBlock [
	"Peels off cycles of 400, 100, 4 and single years since 1 March of the year 0."

	| days year count month |
	days := (unixSeconds + offsetSeconds) // 86400 + 719468.
	year := days // 146097 * 400.
	days := days \\ 146097.
	count := days // 36524 min: 3.
	days := days - (count * 36524).
	year := year + (count * 100) + (days // 1461 * 4).
	days := days \\ 1461.
	count := days // 365 min: 3.
	days := days - (count * 365).
	month := days * 5 + 2 // 153.
	^ aBlock
		value: days - (month * 153 + 2 // 5) + 1
		value: month + 2 \\ 12 + 1
		value: year + count + (month // 10)
]

{ #category : 'accessing the date' }
DateAndTime >> year [

	^ self dayMonthYearDo: [ :day :month :year | year ]
]

{ #category : 'accessing the date' }
DateAndTime >> month [

	^ self dayMonthYearDo: [ :day :month :year | month ]
]

{ #category : 'accessing the date' }
DateAndTime >> monthIndex [

	^ self month
]

{ #category : 'accessing the date' }
DateAndTime >> monthName [

	^ Month nameOfMonth: self month
]

{ #category : 'accessing the date' }
DateAndTime >> monthAbbreviation [

	^ self monthName asString first: 3
]

{ #category : 'accessing the date' }
DateAndTime >> dayOfMonth [

	^ self dayMonthYearDo: [ :day :month :year | day ]
]

{ #category : 'accessing the date' }
DateAndTime >> day [
	"The day of the year, as in Pharo. See dayOfMonth."

	^ self dayOfYear
]

{ #category : 'accessing the date' }
DateAndTime >> dayOfYear [

	^ self julianDayNumber - 2440587 - (self class unixDayOfYear: self year month: 1 day: 1)
]

{ #category : 'accessing the date' }
DateAndTime >> dayOfWeek [
	"Sunday is 1 and Saturday 7."

	^ self julianDayNumber + 1 \\ 7 + 1
]

{ #category : 'accessing the date' }
DateAndTime >> dayOfWeekName [

	^ Week nameOfDay: self dayOfWeek
]

{ #category : 'accessing the date' }
DateAndTime >> dayOfWeekAbbreviation [

	^ self dayOfWeekName asString first: 3
]

{ #category : 'accessing the date' }
DateAndTime >> daysInMonth [

	^ Month daysInMonth: self month forYear: self year
]

{ #category : 'accessing the date' }
DateAndTime >> daysInYear [

	^ Year daysInYear: self year
]

{ #category : 'accessing the date' }
DateAndTime >> daysLeftInYear [

	^ self daysInYear - self dayOfYear
]

{ #category : 'accessing the date' }
DateAndTime >> firstDayOfMonth [
	"As a day of the year."

	^ self dayOfYear - self dayOfMonth + 1
]

{ #category : 'accessing the date' }
DateAndTime >> isLeapYear [

	^ Year isLeapYear: self year
]

{ #category : 'accessing the date' }
DateAndTime >> julianDayNumber [

	^ (unixSeconds + offsetSeconds) // 86400 + 2440588
]

{ #category : 'accessing the date' }
DateAndTime >> julianDayNumberUTC [

	^ unixSeconds // 86400 + 2440588
]

{ #category : 'accessing the time' }
DateAndTime >> hour [

	^ self secondsSinceMidnightLocalTime // 3600
]

{ #category : 'accessing the time' }
DateAndTime >> hours [

	^ self hour
]

{ #category : 'accessing the time' }
DateAndTime >> hour24 [

	^ self hour
]

{ #category : 'accessing the time' }
DateAndTime >> hour12 [

	^ self asTime hour12
]

{ #category : 'accessing the time' }
DateAndTime >> minute [

	^ self secondsSinceMidnightLocalTime // 60 \\ 60
]

{ #category : 'accessing the time' }
DateAndTime >> minutes [

	^ self minute
]

{ #category : 'accessing the time' }
DateAndTime >> second [

	^ self secondsSinceMidnightLocalTime \\ 60
]

{ #category : 'accessing the time' }
DateAndTime >> seconds [

	^ self second
]

{ #category : 'accessing the time' }
DateAndTime >> nanoSecond [

	^ nanoSeconds
]

{ #category : 'accessing the time' }
DateAndTime >> meridianAbbreviation [

	^ self asTime meridianAbbreviation
]

{ #category : 'accessing the time' }
DateAndTime >> secondsSinceMidnightLocalTime [

	^ unixSeconds + offsetSeconds \\ 86400
]

{ #category : 'accessing the time' }
DateAndTime >> secondsSinceMidnightUTC [

	^ unixSeconds \\ 86400
]

{ #category : 'accessing the time' }
DateAndTime >> localSeconds [

	^ self secondsSinceMidnightUTC + offsetSeconds
]

{ #category : 'accessing the time' }
DateAndTime >> duration [

	^ Duration zero
]

{ #category : 'time zones' }
DateAndTime >> offset [

	^ Duration seconds: offsetSeconds
]

{ #category : 'time zones' }
DateAndTime >> offset: aDuration [
	"The same moment, shown with another offset."

	(aDuration isKindOf: TimeZone) ifTrue: [ ^ self inZone: aDuration ].
	^ self class unixSeconds: unixSeconds nanoSeconds: nanoSeconds offsetSeconds: aDuration asDuration asSeconds
]

{ #category : 'time zones' }
DateAndTime >> inZone: aNameOrTimeZone [
	"The same moment, as clocks show it in a zone such as 'Europe/Lisbon'."

	^ self class unixSeconds: unixSeconds nanoSeconds: nanoSeconds in: aNameOrTimeZone asTimeZone
]

{ #category : 'time zones' }
DateAndTime >> asLocal [

	^ self inZone: self class localTimeZone
]

{ #category : 'time zones' }
DateAndTime >> asUTC [

	^ self offset: 0
]

{ #category : 'time zones' }
DateAndTime >> translateTo: aDurationOrTimeZone [
	"Another moment: when clocks with that offset show my date and time."

	^ self class clockSeconds: unixSeconds + offsetSeconds nanoSeconds: nanoSeconds offset: aDurationOrTimeZone
]

{ #category : 'time zones' }
DateAndTime >> translateToUTC [

	^ self translateTo: 0
]

{ #category : 'time zones' }
DateAndTime >> timeZone [

	^ TimeZone offset: self offset
]

{ #category : 'time zones' }
DateAndTime >> timeZoneName [

	^ self timeZone name
]

{ #category : 'time zones' }
DateAndTime >> timeZoneAbbreviation [

	^ self timeZone abbreviation
]

{ #category : 'arithmetic' }
DateAndTime >> + aDuration [

	| duration |
	duration := aDuration asDuration.
	^ self class
		unixSeconds: unixSeconds + duration asSeconds
		nanoSeconds: nanoSeconds + duration nanoSeconds
		offsetSeconds: offsetSeconds
]

{ #category : 'arithmetic' }
DateAndTime >> - aMomentOrDuration [

	| other |
	(aMomentOrDuration respondsTo: #asDateAndTime) ifFalse: [ ^ self + aMomentOrDuration negated ].
	other := aMomentOrDuration asDateAndTime.
	^ Duration seconds: unixSeconds - other asUnixTime nanoSeconds: nanoSeconds - other nanoSecond
]

{ #category : 'arithmetic' }
DateAndTime >> midnight [
	"The start of my day."

	^ self afterDays: 0 atSecond: 0
]

{ #category : 'arithmetic' }
DateAndTime >> noon [

	^ self afterDays: 0 atSecond: 43200
]

{ #category : 'arithmetic' }
DateAndTime >> truncated [

	^ self class unixSeconds: unixSeconds nanoSeconds: 0 offsetSeconds: offsetSeconds
]

{ #category : 'arithmetic' }
DateAndTime >> rounded [

	^ (self + 500 milliSeconds) truncated
]

{ #category : 'comparing' }
DateAndTime >> < aMoment [

	| other |
	other := aMoment asDateAndTime.
	^ unixSeconds = other asUnixTime
		ifTrue: [ nanoSeconds < other nanoSecond ]
		ifFalse: [ unixSeconds < other asUnixTime ]
]

{ #category : 'comparing' }
DateAndTime >> > aMoment [

	^ aMoment asDateAndTime < self
]

{ #category : 'comparing' }
DateAndTime >> <= aMoment [

	^ (self > aMoment) not
]

{ #category : 'comparing' }
DateAndTime >> >= aMoment [

	^ (self < aMoment) not
]

{ #category : 'comparing' }
DateAndTime >> = anObject [

	^ (anObject isKindOf: DateAndTime) and: [ unixSeconds = anObject asUnixTime and: [ nanoSeconds = anObject nanoSecond ] ]
]

{ #category : 'comparing' }
DateAndTime >> hash [

	^ unixSeconds hashMultiply bitXor: nanoSeconds
]

{ #category : 'timespans' }
DateAndTime >> to: anEnd [

	^ Timespan starting: self ending: anEnd
]

{ #category : 'timespans' }
DateAndTime >> to: anEnd by: aDuration [

	^ (SteppedTimespan starting: self ending: anEnd) setStep: aDuration asDuration
]

{ #category : 'timespans' }
DateAndTime >> to: anEnd by: aDuration do: aBlock [
	"The end itself is left out."

	(self to: anEnd) every: aDuration do: aBlock
]

{ #category : 'timespans' }
DateAndTime >> middleOf: aDuration [

	^ Timespan starting: self - (aDuration asDuration / 2) duration: aDuration asDuration
]

{ #category : 'converting' }
DateAndTime >> asDateAndTime [

	^ self
]

{ #category : 'converting' }
DateAndTime >> asDate [

	^ Date starting: self
]

{ #category : 'converting' }
DateAndTime >> asTime [

	^ Time basicNew setSeconds: self secondsSinceMidnightLocalTime nanoSeconds: nanoSeconds
]

{ #category : 'converting' }
DateAndTime >> asTimeUTC [

	^ self asUTC asTime
]

{ #category : 'converting' }
DateAndTime >> asWeek [

	^ Week starting: self
]

{ #category : 'converting' }
DateAndTime >> asMonth [

	^ Month starting: self
]

{ #category : 'converting' }
DateAndTime >> asYear [

	^ Year starting: self
]

{ #category : 'converting' }
DateAndTime >> asDuration [
	"Since midnight."

	^ self asTime asDuration
]

{ #category : 'converting' }
DateAndTime >> asNanoSeconds [
	"Since midnight."

	^ self asTime asNanoSeconds
]

{ #category : 'converting' }
DateAndTime >> asSeconds [
	"Since 1901 began in UTC."

	^ unixSeconds + 2177452800
]

{ #category : 'converting' }
DateAndTime >> asUnixTime [

	^ unixSeconds
]

{ #category : 'printing' }
DateAndTime >> printOn: aStream [

	self printOn: aStream withLeadingSpace: false
]

{ #category : 'printing' }
DateAndTime >> printOn: aStream withLeadingSpace: aBoolean [

	self printYMDOn: aStream withLeadingSpace: aBoolean.
	aStream nextPut: $T.
	self asTime print24: true showSeconds: true on: aStream.
	aStream nextPutAll: self offsetString
]

{ #category : 'printing' }
DateAndTime >> printYMDOn: aStream [

	self printYMDOn: aStream withLeadingSpace: false
]

{ #category : 'printing' }
DateAndTime >> printYMDOn: aStream withLeadingSpace: aBoolean [
	"The space takes the place of a negative year's sign."

	self dayMonthYearDo: [ :day :month :year |
		year < 0 ifTrue: [ aStream nextPut: $- ] ifFalse: [ aBoolean ifTrue: [ aStream space ] ].
		aStream
			nextPutAll: (year abs printStringPadded: 4);
			nextPut: $-;
			nextPutAll: (month printStringPadded: 2);
			nextPut: $-;
			nextPutAll: (day printStringPadded: 2) ]
]

{ #category : 'printing' }
DateAndTime >> printHMSOn: aStream [

	self asTime print24: true on: aStream
]

{ #category : 'printing' }
DateAndTime >> printSeparateDateAndTimeOn: aStream [

	aStream print: self asDate; space; print: self asTime
]

{ #category : 'printing' }
DateAndTime >> storeOn: aStream [

	aStream print: self printString; nextPutAll: ' asDateAndTime'
]
