"
Moments and zones.
"
Class {
	#name : 'DateAndTimeTest',
	#superclass : 'ZonedTestCase',
	#category : 'Time-Tests',
	#package : 'Time-Tests'
}

{ #category : 'tests' }
DateAndTimeTest >> testLocalOffsetIsThatOfTheDate [

	self assert: (DateAndTime year: 2026 month: 1 day: 15) printString equals: '2026-01-15T00:00:00+00:00'.
	self assert: (DateAndTime year: 2026 month: 7 day: 15) printString equals: '2026-07-15T00:00:00+01:00'.
	self assert: (DateAndTime year: 3426 month: 7 day: 15) printString equals: '3426-07-15T00:00:00+01:00'.
	self assert: (DateAndTime fromUnixTime: 1782864000) printString equals: '2026-07-01T01:00:00+01:00'.
	self assert: ('2026-03-29T15:00' asDateAndTime midnight) printString equals: '2026-03-29T00:00:00+00:00'
]

{ #category : 'tests' }
DateAndTimeTest >> testSkippedAndRepeatedTimes [

	self assert: ('2026-03-29T01:30' asDateAndTime) printString equals: '2026-03-29T02:30:00+01:00'.
	self assert: ('2026-10-25T01:30' asDateAndTime) printString equals: '2026-10-25T01:30:00+01:00'.
	self assert: ('2026-10-25T02:00' asDateAndTime) printString equals: '2026-10-25T02:00:00+00:00'
]

{ #category : 'tests' }
DateAndTimeTest >> testZones [

	| moment |
	moment := '2026-07-01T12:00:00Z' asDateAndTime.
	self assert: (moment inZone: 'America/New_York') printString equals: '2026-07-01T08:00:00-04:00'.
	self assert: (moment inZone: 'Asia/Kathmandu') printString equals: '2026-07-01T17:45:00+05:45'.
	self assert: (moment inZone: 'UTC') equals: moment asLocal.
	self assert: moment hash equals: moment asLocal hash.
	self assert: (moment translateTo: 'Asia/Tokyo' asTimeZone) printString equals: '2026-07-01T12:00:00+09:00'.
	self assert: ('Europe/Berlin' asTimeZone abbreviationAt: moment) equals: 'CEST'.
	self assert: (moment offset: -3.5 hours) timeZone name equals: 'UTC-03:30'.
	#( 'Mars/Olympus' '' 'Europe' '/etc/localtime' 'Europe/../UTC' 'ABC5' 7 ) do: [ :name |
		self should: [ TimeZone named: name ] raise: DateError ]
]

{ #category : 'tests' }
DateAndTimeTest >> testReading [

	#( '2026-03-01T14:30:00.25-05:00' '2026-03-01 14:30Z' 'Sun, 01 Mar 2026 14:30:00 GMT' '1 March 2026 2:30 pm +0100' '20260301T143000Z' '2026-03-01' )
		with: #( '2026-03-01T14:30:00.25-05:00' '2026-03-01T14:30:00+00:00' '2026-03-01T14:30:00+00:00' '2026-03-01T14:30:00+01:00' '2026-03-01T14:30:00+00:00' '2026-03-01T00:00:00+00:00' )
		do: [ :text :printed | self assert: text asDateAndTime printString equals: printed ].
	self should: [ '2026-03-01 14:30 XYZ' asDateAndTime ] raise: DateError
]

{ #category : 'tests' }
DateAndTimeTest >> testArithmetic [

	| moment |
	moment := '2024-02-28T23:59:59.75+02:00' asDateAndTime.
	self assert: (moment + 1 day) printString equals: '2024-02-29T23:59:59.75+02:00'.
	self assert: moment rounded printString equals: '2024-02-29T00:00:00+02:00'.
	self assert: moment - moment truncated equals: 750 milliSeconds.
	self assert: moment - 1 week + 7 days equals: moment.
	self assert: moment > moment asDate.
	self assert: (moment to: moment + 3 hours by: 1 hour) dateAndTimes size equals: 3
]

{ #category : 'tests' }
DateAndTimeTest >> testFields [

	| moment |
	moment := '2024-12-31T23:05:09-08:00' asDateAndTime.
	self assert: { moment year. moment month. moment dayOfMonth. moment day. moment hour. moment hour12. moment minute } equals: #( 2024 12 31 366 23 11 5 ).
	self assert: { moment dayOfWeekName. moment monthAbbreviation. moment asUTC year } equals: #( #Tuesday 'Dec' 2025 ).
	self assert: DateAndTime unixEpoch asSeconds equals: 2177452800.
	self assert: DateAndTime epoch julianDayNumber equals: 2415386.
	self assert: DateAndTime now year >= 2024
]
