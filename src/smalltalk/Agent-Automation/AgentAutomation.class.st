"
A routine: saved code that runs on a schedule, with no call to a model. Write #run in a subclass, whose comment is its purpose.

	MorningRefresh >> run [ weather reload. ^ 'Refreshed' ]

	MorningRefresh new schedule: (AgentSchedule dailyAtHour: 7 minute: 0); start

The value of #run shows on the card; only #notify: disturbs the user. A run is all or nothing, and never overlaps another of the same routine. The schedule and the history are kept by the canvas, so a subclass is free to name its slots as it likes.
"
Class {
	#name : 'AgentAutomation',
	#superclass : 'AgentCard',
	#category : 'Agent-Automation',
	#package : 'Agent-Automation'
}

{ #category : 'private' }
AgentAutomation class >> privateSet: routines active: aBoolean [

	routines do: [ :each | each privateActive: aBoolean ]
]

{ #category : 'private' }
AgentAutomation class >> privateReport: anObject about: aRoutine pausing: aBoolean [

	AgentSystemMessage post: anObject key: 'routine-' , (AgentCanvas current idOf: aRoutine) printString.
	aBoolean ifTrue: [ aRoutine privateActive: false; privateNotice: #notify text: (anObject isString ifTrue: [ anObject ] ifFalse: [ anObject translated ]) ]
]

{ #category : 'running' }
AgentAutomation >> run [
	"Do the work once, and answer something short for the card to show."

	^ self subclassResponsibility
]

{ #category : 'running' }
AgentAutomation >> start [
	"Put me on the canvas and run me once. I follow my schedule from then on only if that run succeeds."

	| hasNoPlace |
	hasNoPlace := self isOnCanvas not and: [ ((self privateFrame: false) first: 2) = #( 0 0 ) ].
	self privateRequireSchedule; summon.
	(self privateRunAndTell: true) ifNotNil: [ :succeeded | self privateActive: succeeded ].
	"With a result to show, I need more room than I was given."
	(hasNoPlace and: [ self isOnCanvas ]) ifTrue: [ self summonNear: (AgentCanvas current selection at: 1 ifAbsent: [ nil ]) ]
]

{ #category : 'running' }
AgentAutomation >> runNow [
	"Run me and wait for the end, unless I am running already. My schedule stays as it is."

	self summon; privateRunAndTell: false
]

{ #category : 'running' }
AgentAutomation >> pause [

	self privateActive: false
]

{ #category : 'running' }
AgentAutomation >> resume [
	"Follow my schedule from now on. What fell into the pause is not made up for."

	self privateRequireSchedule; summon; privateActive: true
]

{ #category : 'accessing' }
AgentAutomation >> schedule [

	| plan |
	plan := self privatePlan.
	^ plan first ifNotNil: [ :rule | AgentSchedule rule: rule cardId: plan second ]
]

{ #category : 'accessing' }
AgentAutomation >> schedule: aSchedule [

	(aSchedule isKindOf: AgentSchedule) ifFalse: [
		^ self error: 'schedule: takes an AgentSchedule, such as AgentSchedule everyHours: 1, not ' , aSchedule printString ].
	self privateRule: aSchedule rule watching: aSchedule cardId
]

{ #category : 'accessing' }
AgentAutomation >> status [

	^ self privatePlan third ifTrue: [ #active ] ifFalse: [ #paused ]
]

{ #category : 'accessing' }
AgentAutomation >> nextRun [
	"A DateAndTime, or nil if I am paused, wait for a change, or have had my one run."

	^ self privatePlan fourth ifNotNil: [ :seconds | DateAndTime fromUnixTime: seconds ]
]

{ #category : 'accessing' }
AgentAutomation >> history [
	"My last hundred runs, oldest first, as instances of AgentRun."

	^ self privateRuns: 100
]

{ #category : 'accessing' }
AgentAutomation >> lastRun [
	"An AgentRun, or nil."

	^ (self privateRuns: 1) ifEmpty: [ nil ] ifNotEmpty: [ :runs | runs last ]
]

{ #category : 'describing' }
AgentAutomation >> describe [

	^ (AgentRoutineView on: self) description
]

{ #category : 'rendering' }
AgentAutomation >> renderOn: ui [

	(AgentRoutineView on: self) renderOn: ui
]

{ #category : 'private' }
AgentAutomation >> privateRun [
	"A run may bring a deleted card back, so only one that is still missing afterwards is a failure."

	| missing value |
	(AgentRoutineView on: self) schedule ifNotNil: [ :schedule |
		schedule hasLostCard ifTrue: [ ^ self error: 'The card that this routine watches was deleted. Restore it from the Trash, or give the routine another schedule' ] ].
	missing := self privateMissingCards.
	value := self run.
	ZnResponse privateRefuseErrorPages.
	(self privateMissingCards detect: [ :each | missing identityIncludes: each ] ifNone: [ nil ]) ifNotNil: [ :card |
		^ self error: 'The card “' , (AgentCanvas current titleOf: card) displayString , '”, which this routine needs, was deleted. Restore it from the Trash, or delete the routine' ].
	self privateAwaitLoads ifNotNil: [ :failure | ^ self error: failure ].
	^ (value isNil or: [ value == self ]) ifTrue: [ '' ] ifFalse: [ value displayString ]
]

{ #category : 'private' }
AgentAutomation >> privateMissingCards [
	"Notes and messages are what a routine makes, and not what it needs."

	^ ((1 to: self class instSize) collect: [ :index | self instVarAt: index ]) select: [ :each |
		(each isKindOf: AgentCard) and: [
			each isOnCanvas not and: [ { AgentNote. AgentSystemMessage. AgentTool } noneSatisfy: [ :kind | each isKindOf: kind ] ] ] ]
]

{ #category : 'private' }
AgentAutomation >> privateRunAndTell: sharesAction [

	| succeeded |
	succeeded := self privateRunSharingAction: sharesAction.
	succeeded == false ifTrue: [
		(self privateRuns: 1) do: [ :run |
			self privateNotice: #toast text: ((NLS at: '“%1” failed. %2')
				with: (AgentCanvas current titleOf: self)
				with: (NLS english: run summary translation: run explanation)) ] ].
	^ succeeded
]

{ #category : 'private' }
AgentAutomation >> privateRequireSchedule [

	self privatePlan first ifNil: [
		self error: 'This routine has no schedule. First send it one, as in schedule: (AgentSchedule dailyAtHour: 7 minute: 0)' ]
]

{ #category : 'private' }
AgentAutomation >> privateRuns: count [

	^ (self privateRows: count) collect: [ :each | AgentRun new setRow: each ]
]

{ #category : 'private' }
AgentAutomation >> privateRows: count [

	<primitive: 'routine.history'>
	^ #(  )
]

{ #category : 'private' }
AgentAutomation >> privatePlan [

	<primitive: 'routine.plan'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentAutomation >> privateAwaitLoads [

	<primitive: 'routine.awaitLoads'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentAutomation >> privateActivity [

	<primitive: 'routine.activity'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentAutomation >> privateRule: aString watching: anId [

	<primitive: 'routine.setRule'>
	^ self error: 'This schedule says nothing. Make one with a message such as AgentSchedule everyHours: 1'
]

{ #category : 'private' }
AgentAutomation >> privateActive: aBoolean [

	<primitive: 'routine.setActive'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentAutomation >> privateRunSharingAction: aBoolean [

	<primitive: 'routine.run'>
	^ self primitiveFailed
]
