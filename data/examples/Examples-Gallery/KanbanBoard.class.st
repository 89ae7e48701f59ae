"
Tasks in three stages. Drag a task to another stage, or press its arrow to move it on.
"
Class {
	#name : 'KanbanBoard',
	#superclass : 'AgentWidget',
	#instVars : [
		'tasks'
	],
	#category : 'Examples-Gallery',
	#package : 'Examples-Gallery'
}

{ #category : 'initialization' }
KanbanBoard >> initialize [

	super initialize.
	tasks := OrderedCollection new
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
