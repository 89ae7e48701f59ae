"
I check intervals.
"
Class {
	#name : 'IntervalTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'tests' }
IntervalTest >> testElements [

	self assert: (1 to: 10 by: 4) asArray equals: #( 1 5 9 ).
	self assert: (5 to: 1 by: -2) asOrderedCollection asArray equals: #( 5 3 1 ).
	self assert: (0 to: 1 by: 1 / 2) asArray equals: { 0. 1 / 2. 1 }.
	self assert: (0 to: 1 by: 0.1) size equals: 11.
	self assert: (1 to: 10 by: 4) last equals: 9.
	self assert: (3 to: 1) isEmpty.
	self should: [ (1 to: 3) at: 4 ] raise: SubscriptOutOfBounds.
	self should: [ (1 to: 3) at: 1 put: 0 ] raise: Error.
	self should: [ 1 to: 3 by: 0 ] raise: Error
]

{ #category : 'tests' }
IntervalTest >> testEqualsAnArray [

	self assert: (1 to: 3) equals: #( 1 2 3 ).
	self assert: #( 1 2 3 ) equals: (1 to: 3).
	self assert: (1 to: 3) hash equals: #( 1 2 3 ) hash
]

{ #category : 'tests' }
IntervalTest >> testIncludes [

	self assert: ((1 to: 10 by: 3) includes: 7).
	self deny: ((1 to: 10 by: 3) includes: 8).
	self assert: ((1 to: 10 by: 3) rangeIncludes: 8).
	self deny: ((1 to: 10) includes: 'a').
	self assert: ((0 to: 1 by: 0.1) includes: 0.3).
	self assert: ((1 to: 10 ** 30) includes: 10 ** 29).
	self assert: ((9 to: 1 by: -2) indexOf: 5) equals: 3
]

{ #category : 'tests' }
IntervalTest >> testPrinting [

	self assert: (1 to: 5) printString equals: '(1 to: 5)'.
	self assert: (1 to: 6 by: 2) reversed printString equals: '(5 to: 1 by: -2)'.
	self assert: ((1 to: 3) + 1) printString equals: '(2 to: 4)'.
	self assert: (Interval newFrom: #( 2 4 6 )) printString equals: '(2 to: 6 by: 2)'.
	self should: [ Interval newFrom: #( 1 2 4 ) ] raise: Error
]

{ #category : 'tests' }
IntervalTest >> testResultsAreArrays [

	self assert: ((1 to: 3) collect: #squared) printString equals: '#(1 4 9)'.
	self assert: ((1 to: 4) select: #even) printString equals: '#(2 4)'.
	self assert: ((1 to: 2) , (5 to: 6)) printString equals: '#(1 2 5 6)'.
	self assert: ((1 to: 5) copyFrom: 2 to: 3) printString equals: '#(2 3)'.
	self assert: (3 to: 1 by: -1) sorted printString equals: '(1 to: 3)'
]

{ #category : 'tests' }
IntervalTest >> testStatistics [

	self assert: (1 to: 10 by: 3) sum equals: 22.
	self assert: (1 to: 0) sum equals: 0.
	self should: [ (1 to: 0) max ] raise: SubscriptOutOfBounds
]
