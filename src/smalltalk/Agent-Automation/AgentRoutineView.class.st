"
I am the look of a routine's card. I read what the canvas keeps about the routine, so a subclass of AgentAutomation may have its own use for a name such as #status or #history.
"
Class {
	#name : 'AgentRoutineView',
	#superclass : 'Object',
	#instVars : [
		'routine',
		'plan',
		'activity'
	],
	#category : 'Agent-Automation',
	#package : 'Agent-Automation'
}

{ #category : 'instance creation' }
AgentRoutineView class >> on: aRoutine [

	^ self new setRoutine: aRoutine
]

{ #category : 'accessing' }
AgentRoutineView >> schedule [

	^ plan first ifNotNil: [ :rule | AgentSchedule rule: rule cardId: plan second ]
]

{ #category : 'accessing' }
AgentRoutineView >> description [

	^ String streamContents: [ :out |
		(AgentTool purposeOf: routine) ifNotEmpty: [ :purpose | out << purpose << ' ' ].
		out << self scheduleText asString << (self isActive ifTrue: [ '; active' ] ifFalse: [ '; paused' ]).
		(routine privateRuns: 1) do: [ :run | out << '; last run ' << run outcome asString << ': ' << run summary ] ]
]

{ #category : 'rendering' }
AgentRoutineView >> renderOn: ui [

	| runs |
	runs := routine privateRuns: 100.
	(AgentTool purposeOf: routine) ifNotEmpty: [ :purpose | ui text: purpose ].
	ui row: [
		(ui text: self scheduleText) bold; expand.
		self renderStatusOn: ui ].
	activity second ifNotNil: [ :host | (ui text: ((NLS at: 'Waiting for you to allow %1') with: host)) color: #warning ].
	plan fourth ifNotNil: [ :seconds | self renderNext: (DateAndTime fromUnixTime: seconds) on: ui ].
	runs ifNotEmpty: [ self renderLast: runs last on: ui ].
	(AgentTool usedBy: routine) ifNotEmpty: [ :tools | ui label: (NLS at: 'Tools') value: (', ' join: (tools collect: [ :each | each printString ])) ].
	activity third ifNotNil: [ :hosts | ui label: (NLS at: 'Hosts') value: (', ' join: hosts substrings) ].
	runs ifNotEmpty: [ self renderHistory: runs on: ui ].
	self renderButtonsOn: ui
]

{ #category : 'private' }
AgentRoutineView >> setRoutine: aRoutine [

	routine := aRoutine.
	plan := aRoutine privatePlan.
	activity := aRoutine privateActivity
]

{ #category : 'private' }
AgentRoutineView >> isActive [

	^ plan third
]

{ #category : 'private' }
AgentRoutineView >> isRetrying [

	^ self isActive and: [ activity fourth ]
]

{ #category : 'private' }
AgentRoutineView >> isOffline [

	^ self isRetrying and: [ activity fifth ]
]

{ #category : 'private' }
AgentRoutineView >> scheduleText [

	^ self schedule ifNil: [ NLS at: 'No schedule' ] ifNotNil: [ :schedule | schedule phrase ]
]

{ #category : 'private' }
AgentRoutineView >> renderStatusOn: ui [

	activity second ifNotNil: [ ^ (ui badge: (NLS at: 'Waiting')) color: #warning ].
	activity first ifTrue: [ ^ (ui badge: (NLS at: 'Running')) color: #accent ].
	self isActive ifFalse: [ ^ ui badge: (NLS at: 'Paused') ].
	self isOffline ifTrue: [ ^ (ui badge: (NLS at: 'Offline')) color: #warning ].
	self isRetrying ifTrue: [ ^ (ui badge: (NLS at: 'Retrying')) color: #warning ].
	(plan fourth isNil and: [ plan second isNil ]) ifTrue: [ ^ ui badge: (NLS at: 'Done') ].
	(ui badge: (NLS at: 'Active')) color: #success
]

{ #category : 'private' }
AgentRoutineView >> renderNext: aDateAndTime on: ui [

	self isOffline ifTrue: [ ^ ui label: (NLS at: 'Next try') value: (NLS at: 'When the network is back') ].
	ui label: (self isRetrying ifTrue: [ NLS at: 'Next try' ] ifFalse: [ NLS at: 'Next run' ]) value: (AgentRun phraseForTime: aDateAndTime)
]

{ #category : 'private' }
AgentRoutineView >> renderLast: aRun on: ui [

	ui label: (NLS at: 'Last run') value: (AgentRun phraseForTime: aRun time).
	self isRetrying ifTrue: [ ^ (ui panel: [ ui text: aRun summary ]) color: #warning ].
	aRun outcome = #failed ifTrue: [ ^ (ui add: #failure) show: (NLS english: aRun text translation: aRun explanation) ].
	aRun text ifNotEmpty: [ :text |
		(ui panel: [ ui text: (aRun shown: (text truncateWithElipsisTo: 400)) ]) color: (aRun succeeded ifFalse: [ #warning ]) ]
]

{ #category : 'private' }
AgentRoutineView >> renderHistory: runs on: ui [

	ui expander: ((NLS at: 'History (%1)') with: runs size) with: [
		ui list: runs reversed each: [ :run |
			ui row: [
				ui caption: (AgentRun phraseForTime: run time).
				(ui text: (run text ifEmpty: [ NLS at: 'Done' ] ifNotEmpty: [ run phrase ]))
					expand;
					color: (run succeeded ifFalse: [ run outcome = #failed ifTrue: [ #error ] ifFalse: [ #warning ] ]) ] ] ]
]

{ #category : 'private' }
AgentRoutineView >> renderButtonsOn: ui [

	ui row: [
		(ui button: (NLS at: 'Run now') do: [ routine privateRunSharingAction: false ]) enabled: activity first not.
		(ui button: (self isActive ifTrue: [ NLS at: 'Pause' ] ifFalse: [ NLS at: 'Resume' ]) do: [ routine privateActive: self isActive not ])
			enabled: plan first notNil ]
]
