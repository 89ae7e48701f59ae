"
Twenty-five minutes of focus, then five of rest. It keeps the time at which the phase ends and a timer for it, so it is right after a restart and rings also when it is out of sight.
"
Class {
	#name : 'PomodoroTimer',
	#superclass : 'AgentWidget',
	#instVars : [
		'phase',
		'endsAt',
		'paused',
		'finished'
	],
	#category : 'Examples-Gallery',
	#package : 'Examples-Gallery'
}

{ #category : 'instance creation' }
PomodoroTimer class >> example [

	^ self new
]

{ #category : 'initialization' }
PomodoroTimer >> initialize [

	super initialize.
	finished := 0.
	self begin: #focus
]

{ #category : 'accessing' }
PomodoroTimer >> length [

	^ phase = #focus ifTrue: [ 25 minutes ] ifFalse: [ 5 minutes ]
]

{ #category : 'accessing' }
PomodoroTimer >> isRunning [

	^ endsAt notNil
]

{ #category : 'accessing' }
PomodoroTimer >> remaining [

	^ self isRunning ifTrue: [ endsAt - DateAndTime now max: Duration zero ] ifFalse: [ paused ]
]

{ #category : 'accessing' }
PomodoroTimer >> clock [

	| seconds |
	seconds := (self remaining asMilliSeconds / 1000) ceiling.
	^ (seconds // 60) printString , ':' , (seconds \\ 60 printPaddedWith: $0 to: 2)
]

{ #category : 'accessing' }
PomodoroTimer >> title [

	^ (NLS at: 'Pomodoro Timer') translated
]

{ #category : 'accessing' }
PomodoroTimer >> describe [

	^ 'a pomodoro timer at ' , self clock
]

{ #category : 'actions' }
PomodoroTimer >> start [

	endsAt := DateAndTime now + paused.
	self after: paused send: #ring
]

{ #category : 'actions' }
PomodoroTimer >> pause [

	paused := self remaining.
	endsAt := nil.
	self cancelTimer: #ring
]

{ #category : 'actions' }
PomodoroTimer >> reset [

	self cancelTimer: #ring.
	self begin: #focus
]

{ #category : 'actions' }
PomodoroTimer >> ring [

	phase = #focus ifTrue: [ finished := finished + 1 ].
	self notify: (phase = #focus ifTrue: [ NLS at: 'Time for a break' ] ifFalse: [ NLS at: 'Back to work' ]) translated.
	self begin: (phase = #focus ifTrue: [ #rest ] ifFalse: [ #focus ])
]

{ #category : 'actions' }
PomodoroTimer >> begin: aSymbol [

	phase := aSymbol.
	endsAt := nil.
	paused := self length
]

{ #category : 'rendering' }
PomodoroTimer >> renderOn: ui [

	| color |
	color := phase = #focus ifTrue: [ #accent ] ifFalse: [ #success ].
	(ui column: [
		(ui badge: (phase = #focus ifTrue: [ NLS at: 'Focus' ] ifFalse: [ NLS at: 'Rest' ])) color: color.
		ui hero: self clock.
		(ui progress: 1 - (self remaining asMilliSeconds / self length asMilliSeconds)) color: color.
		ui caption: (NLS at: '%1 finished' plural: '%1 finished' with: finished) ]) center.
	ui row: [
		ui button: (NLS at: 'Reset') do: [ self reset ].
		self isRunning
			ifTrue: [ ui button: (NLS at: 'Pause') do: [ self pause ] ]
			ifFalse: [ (ui button: (NLS at: 'Start') do: [ self start ]) suggested ] ].
	self isRunning ifTrue: [ ui redrawEvery: 250 milliSeconds ]
]
