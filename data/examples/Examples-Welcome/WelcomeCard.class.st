"
The first card of a new world, which says how to begin.
"
Class {
	#name : 'WelcomeCard',
	#superclass : 'AgentWidget',
	#category : 'Examples-Welcome',
	#package : 'Examples-Welcome'
}

{ #category : 'setting up' }
WelcomeCard class >> setUp [
	"Lays out the cards that a new world starts with. Those on the left have a fixed size, so that with large text they do not grow into their neighbours."

	(self summonAt: 0 @ 0) extent: 500 @ 230.
	(AgentFact key: #dailyGlasses body: 8) position: 524 @ 0.
	((WaterWeek on: (WaterTracker summonAt: 524 @ 254)) addSamples; summonAt: 0 @ 254) extent: 500 @ 310
]

{ #category : 'accessing' }
WelcomeCard >> title [

	^ (NLS at: 'Welcome to Loam') translated
]

{ #category : 'accessing' }
WelcomeCard >> describe [

	^ 'how to begin with Loam'
]

{ #category : 'rendering' }
WelcomeCard >> renderOn: ui [

	ui markdown: (NLS at: 'Press **Ctrl+Enter** and ask for something, such as *a shopping list* or *a pomodoro timer*. It appears here as a card, and you change it by asking again.

Double-click the background to write a note. Cards can read the yellow facts: edit **Daily glasses**, and both water cards follow.

Everything is saved as you go, and **Ctrl+Z** takes anything back. Delete these examples whenever you like. The main menu has more of them, and **F1** opens the guide.')
]
