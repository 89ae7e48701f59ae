"
Beats time. It describes one bar as a sound and lets Loam repeat that, which is exact, as a tick would not be.
"
Class { #name : 'Metronome', #superclass : 'AgentWidget', #instVars : [ 'tempo', 'beats', 'isRunning' ], #category : 'Examples-Gallery', #package : 'Examples-Gallery' }

Metronome class >> example [ ^ self new ]

Metronome >> initialize [ super initialize. tempo := 96. beats := 4. isRunning := false ]

Metronome >> title [ ^ (NLS at: 'Metronome') translated ]

Metronome >> beatAt: hertz [
	^ (AgentSound tone: hertz for: 30 milliSeconds) , (AgentSound silence: 1 minute / tempo - 30 milliSeconds)
]

Metronome >> bar [ ^ (2 to: beats) inject: (self beatAt: 1320) into: [ :bar :each | bar , (self beatAt: 880) ] ]

Metronome >> renderOn: ui [
	(ui column: [ ui hero: tempo. ui caption: (NLS at: 'beats a minute') ]) center.
	ui slider: (NLS at: 'Tempo') value: tempo from: 40 to: 208 onChange: [ :new | tempo := new ].
	ui segments: (NLS at: 'Beats in a bar') among: #(2 3 4 5 6) value: beats onChange: [ :new | beats := new ].
	ui row: [
		isRunning
			ifTrue: [ (ui button: (NLS at: 'Stop') do: [ isRunning := false ]) expand ]
			ifFalse: [ (ui button: (NLS at: 'Start') do: [ isRunning := true ]) suggested; expand ] ].
	isRunning ifTrue: [ ui loop: self bar ]
]
