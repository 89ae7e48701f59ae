"
Runs its tests in Lisbon, where in 2026 summer time lasts from 29 March to 25 October.
"
Class {
	#name : 'ZonedTestCase',
	#superclass : 'TestCase',
	#category : 'Time-Tests',
	#package : 'Time-Tests'
}

{ #category : 'testing' }
ZonedTestCase class >> isAbstract [

	^ self == ZonedTestCase
]

{ #category : 'running' }
ZonedTestCase >> setUp [

	super setUp.
	DateAndTime localTimeZone: (TimeZone named: 'Europe/Lisbon')
]

{ #category : 'running' }
ZonedTestCase >> tearDown [

	DateAndTime localTimeZone: nil.
	super tearDown
]
