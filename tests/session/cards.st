Class { #name : 'Tally', #superclass : 'AgentWidget', #instVars : [ 'count', 'log', 'step', 'friend' ] }

Tally >> initialize [
	| size |
	size := 0.
	count := 0.
	log := OrderedCollection new.
	step := [ size := size + 1. count := count + size. log add: count ]
]

Tally >> count [ ^ count ]

Tally >> friend: aCard [ friend := aCard ]

Tally >> describe [ ^ 'a tally at ' , count printString ]

Tally >> greet [ Transcript cr ]

Tally >> ring [ count := count + 100 ]

Tally >> renderOn: ui [
	ui hero: count.
	ui text: 'Café log of ' , log size printString.
	friend ifNotNil: [ ui text: 'friend at ' , friend count printString ].
	ui button: 'Step' do: step.
	ui button: 'Fail' do: [ count := -1. self error: 'on purpose' ].
	ui button: 'Sleep' do: [ count := -2. 1 hour wait ].
	ui button: 'Run' do: [ [ [ count := count + 1. 1 milliSecond wait ] repeat ] fork ].
	ui button: 'Ring' do: [ self after: 10 milliSeconds send: #ring ].
	ui button: 'Copy' do: [ Clipboard clipboardText: count printString ].
	ui button: 'Spawn' do: [ Tally summon ]
]

Class { #name : 'Endless', #superclass : 'AgentWidget' }

Endless >> renderOn: ui [ [ ] repeat ]
