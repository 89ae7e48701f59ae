"
Times of day.
"
Class {
	#name : 'TimeTest',
	#superclass : 'TestCase',
	#category : 'Time-Tests',
	#package : 'Time-Tests'
}

{ #category : 'tests' }
TimeTest >> testPrinting [

	self assert: Time midnight printString equals: '12:00 am'.
	self assert: (Time hour: 13 minute: 5 second: 9) printString equals: '1:05:09 pm'.
	self assert: (Time seconds: 1 nanoSeconds: 500000000) printString equals: '12:00:01.5 am'.
	self assert: { '7:05:09.5' asTime print24. '7:05' asTime hhmm24 } equals: #( '07:05:09' '0705' )
]

{ #category : 'tests' }
TimeTest >> testReading [

	self assert: (#( '15:30' '3:30 pm' '3:30PM' '12am' '12 pm' '153000' ) collect: [ :each | each asTime print24 ]) equals: #( '15:30:00' '15:30:00' '15:30:00' '00:00:00' '12:00:00' '15:30:00' ).
	#( '' 'noon' '24:00' '10:61' '10:' '10:30 x' ) do: [ :each | self should: [ each asTime ] raise: TimeError ]
]

{ #category : 'tests' }
TimeTest >> testArithmeticWraps [

	self assert: ('23:30' asTime addSeconds: 3600) equals: '0:30' asTime.
	self assert: '0:30' asTime - 1 hour equals: '23:30' asTime.
	self assert: '10:00' asTime - '8:30' asTime equals: 90 minutes.
	self assert: Time midnight < Time noon
]
