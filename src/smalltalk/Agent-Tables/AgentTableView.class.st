"
I show an AgentTable: its records, or while the user edits them, its columns. I am made afresh for each render.
"
Class {
	#name : 'AgentTableView',
	#superclass : 'Object',
	#instVars : [
		'table',
		'columns',
		'rows'
	],
	#category : 'Agent-Tables',
	#package : 'Agent-Tables'
}

{ #category : 'instance creation' }
AgentTableView class >> table: anAgentTable columns: someColumns rows: someRows [

	^ self new setTable: anAgentTable columns: someColumns rows: someRows
]

{ #category : 'initialization' }
AgentTableView >> setTable: anAgentTable columns: someColumns rows: someRows [

	table := anAgentTable.
	columns := someColumns.
	rows := someRows
]

{ #category : 'rendering' }
AgentTableView >> renderOn: ui [
	"A command cannot change the mode and then use it, since that is not saved, so it gets both."

	(ui memory mode == #columns or: [ columns isEmpty ]) ifFalse: [ self renderRecordsOn: ui ].
	ui memory isSearching ifTrue: [ ^ self ].
	(ui memory mode == #columns or: [ columns isEmpty or: [ ui memory isHeadless ] ]) ifTrue: [ self renderColumnsOn: ui ].
	ui memory isHeadless ifFalse: [ self renderFooterOn: ui ]
]

{ #category : 'rendering' }
AgentTableView >> renderRecordsOn: ui [

	(ui records: rows fields: (columns collect: [ :each | each name -> each field ]))
		totals: ((columns select: [ :each | each isTotalled ]) collect: [ :each | each name ])
]

{ #category : 'rendering' }
AgentTableView >> renderFooterOn: ui [
	"It is one button in both modes, so that it keeps the focus."

	| memory isEditing |
	memory := ui memory.
	isEditing := memory mode == #columns.
	(ui row: [
		| button |
		isEditing ifTrue: [ ui spacer ].
		button := ui button: (isEditing ifTrue: [ NLS at: 'Done' ] ifFalse: [ NLS at: 'Edit Columns' ]) do: [ memory mode: (isEditing ifFalse: [ #columns ]) ].
		button beQuiet; id: #mode.
		isEditing ifTrue: [ button suggested ] ifFalse: [ button flat. ui spacer ] ]) id: #footer
]

{ #category : 'rendering' }
AgentTableView >> renderColumnsOn: ui [

	ui table: columns columns: {
		(NLS at: 'Column') -> [ :each | self renderNameOf: each on: ui ].
		(NLS at: 'Type') -> [ :each | self renderKindOf: each on: ui ].
		(NLS at: 'Details') -> [ :each | self renderDetailsOf: each on: ui ].
		(NLS at: 'Total') -> [ :each | self renderTotalOf: each on: ui ].
		'' -> [ :each | self renderButtonsOf: each on: ui ] }.
	ui field: (NLS at: 'New column') onSubmit: [ :text | table addColumn: text kind: #text ]
]

{ #category : 'rendering' }
AgentTableView >> renderNameOf: aColumn on: ui [

	^ ui editable: (NLS at: 'Name') value: aColumn name onCommit: [ :text | table renameColumn: aColumn name to: text ] show: [ ui text: aColumn name ]
]

{ #category : 'rendering' }
AgentTableView >> renderKindOf: aColumn on: ui [

	| kinds |
	kinds := AgentTableColumn kinds.
	^ (ui choice: (NLS at: 'Type') among: kinds value: (kinds detect: [ :each | each key == aColumn kind ]) onChange: [ :new | table retypeColumn: aColumn name to: new key ])
		format: [ :each | each value ];
		labelHidden
]

{ #category : 'rendering' }
AgentTableView >> renderDetailsOf: aColumn on: ui [

	aColumn kind == #choice ifTrue: [
		^ self setting: (NLS at: 'Options') value: aColumn optionsText hint: (NLS at: 'No options') on: ui do: [ :text | aColumn optionsText: text ] ].
	aColumn kind == #money ifTrue: [
		^ self setting: (NLS at: 'Currency') value: aColumn unit hint: (NLS at: 'No currency') on: ui do: [ :text | aColumn unit: text ] ].
	^ aColumn takesUnit ifTrue: [
		self setting: (NLS at: 'Unit') value: aColumn unit hint: (NLS at: 'No unit') on: ui do: [ :text | aColumn unit: text ] ]
]

{ #category : 'rendering' }
AgentTableView >> renderTotalOf: aColumn on: ui [

	^ aColumn canBeTotalled ifTrue: [
		(ui checkbox: (NLS at: 'Show total') value: aColumn isTotalled onChange: [ :isOn | aColumn isTotalled: isOn ]) labelHidden ]
]

{ #category : 'rendering' }
AgentTableView >> renderButtonsOf: aColumn on: ui [

	| position |
	position := columns indexOf: aColumn.
	self button: (NLS at: 'Move Up') icon: 'go-up' if: position > 1 on: ui do: [ table moveColumn: aColumn name to: position - 1 ].
	self button: (NLS at: 'Move Down') icon: 'go-down' if: position < columns size on: ui do: [ table moveColumn: aColumn name to: position + 1 ].
	self button: (NLS at: 'Remove Column') icon: 'user-trash' if: columns size > 1 on: ui do: [ table removeColumn: aColumn name ].
	^ position
]

{ #category : 'private' }
AgentTableView >> button: label icon: iconName if: isEnabled on: ui do: aBlock [

	(ui button: label do: aBlock) icon: iconName; labelHidden; flat; enabled: isEnabled
]

{ #category : 'private' }
AgentTableView >> setting: label value: aString hint: hint on: ui do: aBlock [

	^ ui editable: label value: aString onCommit: aBlock show: [
		aString ifEmpty: [ (ui text: hint) dim ] ifNotEmpty: [ ui text: (aString truncateWithElipsisTo: 24) ] ]
]
