"
The moments of a timespan at even steps, as DateAndTime>>to:by: answers them.
"
Class {
	#name : 'SteppedTimespan',
	#superclass : 'Timespan',
	#instVars : [
		'step'
	],
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'enumerating' }
SteppedTimespan >> do: aBlock [

	self every: step do: aBlock
]

{ #category : 'enumerating' }
SteppedTimespan >> scheduleDo: aBlock [

	self do: aBlock
]

{ #category : 'enumerating' }
SteppedTimespan >> dateAndTimes [

	^ Array streamContents: [ :stream | self do: [ :each | stream nextPut: each ] ]
]

{ #category : 'private' }
SteppedTimespan >> setStep: aDuration [

	step := aDuration
]
