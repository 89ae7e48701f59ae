"
One entry of an ExpenseTracker.
"
Class {
	#name : 'Expense',
	#superclass : 'Object',
	#instVars : [
		'day',
		'note',
		'kind',
		'amount'
	],
	#category : 'Examples-Gallery',
	#package : 'Examples-Gallery'
}

{ #category : 'instance creation' }
Expense class >> day: aDate note: aString kind: aKind amount: aNumber [

	^ self new setDay: aDate note: aString kind: aKind amount: aNumber
]

{ #category : 'accessing' }
Expense >> day [

	^ day
]

{ #category : 'accessing' }
Expense >> note [

	^ note
]

{ #category : 'accessing' }
Expense >> kind [

	^ kind
]

{ #category : 'accessing' }
Expense >> amount [

	^ amount
]

{ #category : 'private' }
Expense >> setDay: aDate note: aString kind: aKind amount: aNumber [

	day := aDate.
	note := aString.
	kind := aKind.
	amount := aNumber
]
