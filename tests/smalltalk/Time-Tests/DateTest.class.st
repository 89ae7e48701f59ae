"
Dates.
"
Class {
	#name : 'DateTest',
	#superclass : 'ZonedTestCase',
	#category : 'Time-Tests',
	#package : 'Time-Tests'
}

{ #category : 'tests' }
DateTest >> testPrinting [

	| date |
	date := Date year: 2026 month: 3 day: 9.
	self assert: date printString equals: '9 March 2026'.
	self assert: { date yyyymmdd. date mmddyyyy. date ddmmyyyy. date printFormat: #( 1 2 3 0 2 2 2 ) } equals: #( '2026-03-09' '3/9/2026' '9/3/2026' '09Mar26' ).
	self assert: date month printString equals: 'March 2026'.
	self assert: date weekday equals: #Monday
]

{ #category : 'tests' }
DateTest >> testReading [

	#( '2026-04-15' '15 April 2026' 'April 15th, 2026' '4/15/26' '15.4.2026' '15APR26' '20260415' 'Wednesday, 15 April 2026' '2026-04-15T10:00' )
		do: [ :each | self assert: each asDate yyyymmdd equals: '2026-04-15' ].
	#( '' 'soon' '2026-02-30' '2026-13-01' '15 April' '1 Smarch 2026' )
		do: [ :each | self should: [ each asDate ] raise: DateError ]
]

{ #category : 'tests' }
DateTest >> testPatterns [

	self assert: (Date readFrom: '04/05/2026' pattern: 'dd/mm/yyyy') printString equals: '4 May 2026'.
	self assert: (Date readFrom: '4.5.26' readStream pattern: 'd.m.y') printString equals: '4 May 2026'.
	self should: [ Date readFrom: '4/5/2026' pattern: 'dd/mm/yyyy' ] raise: DateError.
	self should: [ Date readFrom: '04/05/2026 ' pattern: 'dd/mm/yyyy' ] raise: DateError
]

{ #category : 'tests' }
DateTest >> testDaysAreWholeAcrossSummerTime [

	| before after |
	before := '2026-03-28' asDate.
	after := '2026-03-30' asDate.
	self assert: after - before equals: 2 days.
	self assert: (after subtractDate: before) equals: 2.
	self assert: before + 2 days equals: after.
	self assert: ((before addDays: 2) start) printString equals: '2026-03-30T00:00:00+01:00'.
	self assert: '2026-10-25' asDate end printString equals: '2026-10-25T23:59:59.999999999+00:00'.
	self assert: ('2026-10-26' asDate - 1 day) printString equals: '25 October 2026'
]

{ #category : 'tests' }
DateTest >> testADateIsTheSameInEveryZone [

	| here |
	here := '2026-07-01' asDate.
	DateAndTime localTimeZone: (TimeZone named: 'Pacific/Auckland').
	self assert: here equals: '2026-07-01' asDate.
	self assert: here hash equals: '2026-07-01' asDate hash.
	self assert: (here month includes: '2026-07-01' asDate)
]

{ #category : 'tests' }
DateTest >> testADayWithoutMidnight [

	DateAndTime localTimeZone: (TimeZone named: 'America/Sao_Paulo').
	self assert: '2018-11-03' asDate next start printString equals: '2018-11-04T01:00:00-02:00'.
	self assert: '2018-11-04' asDate next start printString equals: '2018-11-05T00:00:00-02:00'
]

{ #category : 'tests' }
DateTest >> testADayThatAZoneSkipped [

	DateAndTime localTimeZone: (TimeZone named: 'Pacific/Apia').
	self assert: '2011-12-29' asDate next printString equals: '30 December 2011'.
	self assert: '2011-12-31' asDate previous printString equals: '30 December 2011'
]

{ #category : 'tests' }
DateTest >> testMoving [

	self assert: ('2024-01-31' asDate addMonths: 1) printString equals: '29 February 2024'.
	self assert: ('2024-01-31' asDate addMonths: -14) printString equals: '30 November 2022'.
	self assert: ('2026-03-09' asDate previous: #Monday) printString equals: '2 March 2026'.
	self assert: ('2026-03-09' asDate next: #Sunday) printString equals: '15 March 2026'.
	self assert: (Date year: 2026 day: 200) printString equals: '19 July 2026'.
	self assert: (Date fromDays: 0) printString equals: '1 January 1901'.
	self assert: Date yesterday < Date tomorrow
]
