"
Tasks in three stages. Drag a task to another stage, or press its arrow to move it on.
"
Class {
	#name : 'KanbanBoard',
	#superclass : 'AgentWidget',
	#instVars : [
		'tasks',
		'samples'
	],
	#category : 'Examples-Gallery',
	#package : 'Examples-Gallery'
}

{ #category : 'instance creation' }
KanbanBoard class >> example [

	^ self new addSamples; yourself
]

{ #category : 'initialization' }
KanbanBoard >> initialize [

	super initialize.
	tasks := OrderedCollection new.
	samples := #()
]

{ #category : 'accessing' }
KanbanBoard >> stages [

	^ self stageNames collect: [ :each | each asString ]
]

{ #category : 'accessing' }
KanbanBoard >> stageNames [

	^ { NLS at: 'To do'. NLS at: 'Doing'. NLS at: 'Done' }
]

{ #category : 'accessing' }
KanbanBoard >> tasksIn: stage [

	^ tasks select: [ :each | each stage = stage ]
]

{ #category : 'accessing' }
KanbanBoard >> title [

	^ (NLS at: 'Kanban Board') translated
]

{ #category : 'accessing' }
KanbanBoard >> describe [

	^ ', ' join: (self stages collect: [ :stage | stage , ': ' , (self tasksIn: stage) size printString ])
]

{ #category : 'actions' }
KanbanBoard >> add: aString [

	^ tasks add: (KanbanTask text: aString stage: self stages first)
]

{ #category : 'actions' }
KanbanBoard >> move: aTask to: stage [
	"Things can be dragged here from other cards too."

	(tasks includes: aTask) ifTrue: [ aTask stage: stage ]
]

{ #category : 'rendering' }
KanbanBoard >> renderOn: ui [

	self renderSamplesOn: ui.
	ui field: (NLS at: 'New task') onSubmit: [ :text | self add: text ].
	ui row: [ self stages do: [ :stage | self renderStage: stage on: ui ] ]
]

{ #category : 'rendering' }
KanbanBoard >> renderStage: stage on: ui [

	(ui panel: [
		ui row: [
			(ui text: (self stageNames at: (self stages indexOf: stage))) bold.
			ui badge: (self tasksIn: stage) size ].
		(self tasksIn: stage) do: [ :task | self renderTask: task on: ui ] ])
		onDrop: [ :task | self move: task to: stage ]
]

{ #category : 'rendering' }
KanbanBoard >> renderTask: task on: ui [

	(ui panel: [
		ui row: [
			ui text: task text.
			(task stage = self stages last
				ifTrue: [ (ui button: (NLS at: 'Remove') do: [ tasks remove: task ifAbsent: [ ] ]) icon: 'user-trash' ]
				ifFalse: [
					| next |
					next := self stages after: task stage.
					(ui button: (NLS at: 'Move on') do: [ self move: task to: next ]) icon: 'go-next' ]) labelHidden; flat ] ])
		id: task;
		draggable: task
]

{ #category : 'samples' }
KanbanBoard >> addSamples [

	samples := {
		(NLS at: 'Send the quote') -> 1.
		(NLS at: 'Book the train') -> 1.
		(NLS at: 'Order paper') -> 1.
		(NLS at: 'Draw the logo') -> 2.
		(NLS at: 'Pay the rent') -> 3.
		(NLS at: 'Call the bank') -> 3 } collect: [ :each | KanbanTask text: each key translated stage: (self stages at: each value) ].
	tasks addAll: samples
]

{ #category : 'samples' }
KanbanBoard >> clearSamples [
	"Leaves what the user has entered."

	samples do: [ :each | tasks remove: each ifAbsent: [ ] ].
	samples := #()
]

{ #category : 'samples' }
KanbanBoard >> renderSamplesOn: ui [

	(samples anySatisfy: [ :each | tasks includes: each ]) ifFalse: [ ^ self ].
	ui row: [
		(ui badge: (NLS at: 'Sample data')) color: #warning.
		ui spacer.
		(ui button: (NLS at: 'Clear samples') do: [ self clearSamples ]) flat ]
]
