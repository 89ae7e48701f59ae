"
The first card of a new world, which says how to begin.
"
Class {
	#name : 'WelcomeCard',
	#superclass : 'AgentWidget',
	#category : 'Examples-Welcome',
	#package : 'Examples-Welcome'
}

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
