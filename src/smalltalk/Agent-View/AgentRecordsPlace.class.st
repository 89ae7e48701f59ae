"
I remember, from one render to the next, which record is open as a form, and the order in which the rows stay while the user edits them. Without that, a row would jump away as soon as the value that it is sorted or filtered by was typed. I am not saved.
"
Class {
	#name : 'AgentRecordsPlace',
	#superclass : 'Object',
	#instVars : [
		'snapshot',
		'serial',
		'opened',
		'held',
		'heldItems',
		'heldFor',
		'insertion'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'initialization' }
AgentRecordsPlace >> initialize [

	super initialize.
	snapshot := #().
	serial := 0
]

{ #category : 'accessing' }
AgentRecordsPlace >> serial [
	"It changes with each command, which tells the window that the outcome is on screen."

	^ serial
]

{ #category : 'accessing' }
AgentRecordsPlace >> advance [

	serial := serial + 1
]

{ #category : 'accessing' }
AgentRecordsPlace >> opened [
	"A record, #new, or nil."

	^ opened
]

{ #category : 'accessing' }
AgentRecordsPlace >> opened: anObject [

	opened := anObject
]

{ #category : 'accessing' }
AgentRecordsPlace >> snapshotOf: records [
	"An array that never changes, so that a late command still finds the records that the user saw. It is the last one if that will do."

	(records size = snapshot size and: [ (self countSameAtStartOf: records and: snapshot) = records size ]) ifFalse: [
		snapshot := records asArray ].
	^ snapshot
]

{ #category : 'holding' }
AgentRecordsPlace >> hold: order of: items for: sortAndFilter insertingAfter: position [
	"The order is of indexes of the items. Records that the next render finds to be new come after that position."

	held := order.
	heldItems := items.
	heldFor := sortAndFilter.
	insertion := position
]

{ #category : 'holding' }
AgentRecordsPlace >> release [

	held := heldItems := nil
]

{ #category : 'holding' }
AgentRecordsPlace >> heldOrderFor: sortAndFilter [
	"Nil if the rows are free to move. They are once anything but a command has added or removed records."

	(heldFor = sortAndFilter and: [ heldItems == snapshot or: [ insertion notNil ] ]) ifFalse: [ self release ].
	(held notNil and: [ heldItems ~~ snapshot ]) ifTrue: [ self followSnapshot ].
	insertion := nil.
	^ held
]

{ #category : 'private' }
AgentRecordsPlace >> followSnapshot [
	"Only the stretch in which the two differ needs looking up."

	| start end shift moved kept position |
	start := self countSameAtStartOf: heldItems and: snapshot.
	shift := snapshot size - heldItems size.
	end := heldItems size.
	[ end > start and: [ end + shift > start and: [ (heldItems at: end) == (snapshot at: end + shift) ] ] ] whileTrue: [ end := end - 1 ].
	moved := IdentityDictionary new.
	start + 1 to: end + shift do: [ :index | moved at: (snapshot at: index) put: index ].
	kept := OrderedCollection new: held size.
	1 to: held size do: [ :each |
		| index |
		index := held at: each.
		(index > start and: [ index <= end ])
			ifTrue: [ (moved removeKey: (heldItems at: index) ifAbsent: [ nil ]) ifNotNil: [ :new | kept addLast: new ] ]
			ifFalse: [ kept addLast: (index > end ifTrue: [ index + shift ] ifFalse: [ index ]) ] ].
	position := insertion min: kept size.
	held := kept asArray copyReplaceFrom: position + 1 to: position with: moved values asArray sort.
	heldItems := snapshot
]

{ #category : 'private' }
AgentRecordsPlace >> countSameAtStartOf: one and: other [

	| most |
	most := one size min: other size.
	1 to: most do: [ :index | (one at: index) == (other at: index) ifFalse: [ ^ index - 1 ] ].
	^ most
]
