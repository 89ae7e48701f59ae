"
One task on a KanbanBoard.
"
Class {
	#name : 'KanbanTask',
	#superclass : 'Object',
	#instVars : [
		'text',
		'stage'
	],
	#category : 'Examples-Gallery',
	#package : 'Examples-Gallery'
}

{ #category : 'instance creation' }
KanbanTask class >> text: aString stage: aStage [

	^ self new text: aString; stage: aStage; yourself
]

{ #category : 'accessing' }
KanbanTask >> text [

	^ text
]

{ #category : 'accessing' }
KanbanTask >> text: aString [

	text := aString
]

{ #category : 'accessing' }
KanbanTask >> stage [

	^ stage
]

{ #category : 'accessing' }
KanbanTask >> stage: aString [

	stage := aString
]
