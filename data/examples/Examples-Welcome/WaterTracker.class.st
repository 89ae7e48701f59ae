"
Counts the glasses of water drunk each day, towards the goal in the fact dailyGlasses.
"
Class {
	#name : 'WaterTracker',
	#superclass : 'AgentWidget',
	#instVars : [
		'glasses'
	],
	#category : 'Examples-Welcome',
	#package : 'Examples-Welcome'
}

{ #category : 'initialization' }
WaterTracker >> initialize [

	super initialize.
	glasses := Dictionary new
]

{ #category : 'accessing' }
WaterTracker >> goal [

	^ (AgentKnowledge numberAt: #dailyGlasses ifAbsent: [ 8 ]) max: 1
]

{ #category : 'accessing' }
WaterTracker >> glassesOn: aDate [

	^ glasses at: aDate ifAbsent: [ 0 ]
]

{ #category : 'accessing' }
WaterTracker >> today [

	^ self glassesOn: Date today
]

{ #category : 'accessing' }
WaterTracker >> title [

	^ (NLS at: 'Water') translated
]

{ #category : 'accessing' }
WaterTracker >> describe [

	^ self today printString , ' of ' , self goal printString , ' glasses of water today'
]

{ #category : 'actions' }
WaterTracker >> drink: count [

	glasses at: Date today put: (self today + count max: 0)
]

{ #category : 'rendering' }
WaterTracker >> renderOn: ui [

	ui hero: ((NLS at: '%1 of %2') with: self today with: self goal).
	(ui progress: self today / self goal) color: (self today >= self goal ifTrue: [ #success ]).
	ui row: [
		(ui button: (NLS at: 'One less') do: [ self drink: -1 ]) enabled: self today > 0.
		(ui button: (NLS at: 'Drink a glass') do: [ self drink: 1 ]) suggested ]
]
