"
Timespans, weeks, months and years.
"
Class {
	#name : 'TimespanTest',
	#superclass : 'ZonedTestCase',
	#category : 'Time-Tests',
	#package : 'Time-Tests'
}

{ #category : 'tests' }
TimespanTest >> testTimespan [

	| span |
	span := Timespan starting: '2026-01-01' asDate duration: 36 hours.
	self assert: span printString equals: 'a Timespan(2026-01-01T00:00:00+00:00D1:12:00:00)'.
	self assert: (span includes: span end).
	self deny: (span includes: span next start).
	self assert: span dates size equals: 2.
	self assert: (span intersection: span + 1 day) duration equals: 12 hours.
	self assert: (span intersection: span next) equals: nil.
	self assert: (span union: span next) duration equals: 3 days
]

{ #category : 'tests' }
TimespanTest >> testMonth [

	| march |
	march := Month year: 2026 month: 'mar'.
	self assert: { march name. march index. march dates size. march workDates size. march weeks size } equals: #( #March 3 31 22 5 ).
	self assert: march previous previous previous printString equals: 'December 2025'.
	self assert: march next start printString equals: '2026-04-01T00:00:00+01:00'.
	self assert: (Month readFrom: 'July 1998' readStream) printString equals: 'July 1998'.
	self assert: ((Month year: 2026 month: 10) dates last) printString equals: '31 October 2026'
]

{ #category : 'tests' }
TimespanTest >> testWeek [

	self assert: '2026-03-11' asDate asWeek asDate printString equals: '8 March 2026'.
	self assert: ((Week year: 2026 week: 1) asDate) printString equals: '29 December 2025'.
	self assert: ((Week year: 2026 week: 1) next previous asDate) printString equals: '29 December 2025'.
	[ Week startDay: #Monday.
		self assert: '2026-03-08' asDate asWeek asDate printString equals: '2 March 2026' ] ensure: [ Week startDay: #Sunday ]
]

{ #category : 'tests' }
TimespanTest >> testYear [

	self assert: 2024 asYear printString equals: 'a Year (2024)'.
	self assert: { 2024 asYear dates size. 2024 asYear months size. 2024 asYear previous year } equals: #( 366 12 2023 ).
	self assert: (#( 1900 2000 2023 2024 ) select: [ :each | Year isLeapYear: each ]) equals: #( 2000 2024 )
]
