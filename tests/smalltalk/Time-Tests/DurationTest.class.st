"
Durations, and measuring them.
"
Class {
	#name : 'DurationTest',
	#superclass : 'TestCase',
	#category : 'Time-Tests',
	#package : 'Time-Tests'
}

{ #category : 'tests' }
DurationTest >> testPrintingAndReading [

	self assert: (1 day + 2 hours + 3.5 seconds) printString equals: '1:02:00:03.5'.
	self assert: -90 minutes printString equals: '-0:01:30:00'.
	self assert: 1 nanoSecond printString equals: '0:00:00:00.000000001'.
	self assert: '-1:02:00:03.5' asDuration equals: (1 day + 2 hours + 3.5 seconds) negated.
	self should: [ '90 minutes' asDuration ] raise: TimeError.
	self assert: (26 hours + 1 second) humanReadablePrintString equals: '1 day 2 hours 1 second'
]

{ #category : 'tests' }
DurationTest >> testParts [

	| duration |
	duration := (50 hours + 61.25 seconds) negated.
	self assert: { duration days. duration hours. duration minutes. duration seconds. duration nanoSeconds } equals: #( -2 -2 -1 -1 -250000000 ).
	self assert: { 1.5 seconds asSeconds. 1.5 seconds totalSeconds. 0.1 seconds asMilliSeconds. 90 minutes asHours } equals: #( 1 1.5 100 1.5 )
]

{ #category : 'tests' }
DurationTest >> testArithmetic [

	self assert: 1 hour / 4 equals: 15 minutes.
	self assert: 1 hour / 40 minutes equals: 3 / 2.
	self assert: 1 hour // 25 minutes equals: 2.
	self assert: 1 hour \\ 25 minutes equals: 10 minutes.
	self assert: 3 * 1 hour equals: 1 hour * 3.
	self assert: { 1 hour. 2 hours } sum equals: 3 hours.
	self assert: (337 seconds roundTo: 2 minutes) equals: 6 minutes.
	self assert: 100 years > 1 week.
	self should: [ 1 hour / 0 ] raise: ZeroDivide.
	self should: [ 5 + 1 hour ] raise: Error
]

{ #category : 'tests' }
DurationTest >> testMeasuring [

	| watch |
	watch := Stopwatch new activate.
	self assert: [ 2 milliSeconds wait ] timeToRun >= 2 milliSeconds.
	self assert: watch suspend duration > Duration zero.
	self assert: watch duration equals: watch duration.
	self assert: watch reset duration isZero.
	self assert: ([ 1 ] benchFor: 1 milliSecond) frequency > 0
]
