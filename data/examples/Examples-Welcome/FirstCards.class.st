"
I put out the cards of a new world. If one of them did that, it would have a wire to the fact that it made.
"
Class {
	#name : 'FirstCards',
	#superclass : 'Object',
	#category : 'Examples-Welcome',
	#package : 'Examples-Welcome'
}

{ #category : 'setting up' }
FirstCards class >> setUp [
	"Lays out the cards that a new world starts with. Those on the left have a fixed size, so that with large text they do not grow into their neighbours."

	(WelcomeCard summonAt: 0 @ 0) extent: 500 @ 230.
	(AgentFact key: #dailyGlasses body: 8) position: 524 @ 0.
	((WaterWeek on: (WaterTracker summonAt: 524 @ 254)) addSamples; summonAt: 0 @ 254) extent: 500 @ 310
]
