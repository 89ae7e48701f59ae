Class { #name : 'Till', #superclass : 'AgentWidget', #instVars : [ 'total', 'presses', 'rate', 'items' ] }

Till >> initialize [
	total := 0.
	presses := 0.
	rate := 0.
	items := OrderedCollection withAll: #('ash' 'birch' 'cedar')
]

Till >> total [ ^ total ]

Till >> rate: aNumber [ rate := aNumber ]

Till >> items [ ^ items ]

Till >> share: amount [
	| part |
	part := amount / rate.
	^ part
]

Till >> double: aNumber [ ^ aNumber * 2 ]

Till >> renderOn: ui [
	ui text: 'total ' , total printString , ', presses ' , presses printString , '.'.
	ui button: 'Share' do: [ presses := presses + 1. total := self share: 12 ].
	ui button: 'Inline' do: [ presses := presses + 1. total := total + nil ].
	ui button: 'Missing' do: [ total := self add: 3 to: 4 ].
	ui button: 'Halt' do: [ presses := presses + 1. self halt. total := self double: 4. total := total + 1 ].
	ui button: 'Wait' do: [ presses := presses + 1. self halt. 20 milliSeconds wait. total := 5. total := 6 ].
	ui button: 'Sleep' do: [ presses := presses + 1. self halt. 1 hour wait ].
	ui button: 'Spin' do: [ presses := presses + 1. self halt. [ ] repeat ].
	ui button: 'Later' do: [ self after: 1 milliSecond send: #ring ].
	ui button: 'Fork' do: [ presses := presses + 1. [ total := self share: 1 ] fork ].
	items do: [ :each |
		ui row: [ ui text: each. ui button: 'Drop' do: [ self share: 1. items remove: each ] ] ]
]

Till >> ring [ total := self share: 100 ]

Class { #name : 'Blank', #superclass : 'AgentWidget' }

Blank >> caption [ ^ 1 / 0 ]

Blank >> renderOn: ui [ ui text: self caption ]

Class { #name : 'Loader', #superclass : 'AgentWidget' }

Loader >> renderOn: ui [ ui load: [ 1 / 0 ] show: [ :value | ui text: 'loaded ' , value printString ] ]

Class { #name : 'Chore', #superclass : 'AgentAutomation', #instVars : [ 'done' ] }

Chore >> done [ ^ done ]

Chore >> run [ done := 1 / 0 ]

Class { #name : 'Unprintable', #superclass : 'AgentWidget' }

Unprintable >> printOn: aStream [ [ ] repeat ]

Unprintable >> dive [ ^ self dive + 1 ]

Unprintable >> renderOn: ui [ ui button: 'Dive' do: [ self dive ] ]
