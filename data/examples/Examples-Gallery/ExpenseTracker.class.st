"
What was spent, on what and when: a form to enter it, a table to sort it, and a chart by kind. The facts currency and budget are used if there are any.
"
Class {
	#name : 'ExpenseTracker',
	#superclass : 'AgentWidget',
	#instVars : [
		'expenses',
		'samples'
	],
	#category : 'Examples-Gallery',
	#package : 'Examples-Gallery'
}

{ #category : 'instance creation' }
ExpenseTracker class >> example [

	^ self new addSamples; yourself
]

{ #category : 'initialization' }
ExpenseTracker >> initialize [

	super initialize.
	expenses := OrderedCollection new.
	samples := #()
]

{ #category : 'accessing' }
ExpenseTracker >> expenses [

	^ expenses
]

{ #category : 'accessing' }
ExpenseTracker >> kinds [

	^ { NLS at: 'Food'. NLS at: 'Home'. NLS at: 'Transport'. NLS at: 'Leisure'. NLS at: 'Other' }
]

{ #category : 'accessing' }
ExpenseTracker >> total [

	^ expenses inject: 0 into: [ :sum :each | sum + each amount ]
]

{ #category : 'accessing' }
ExpenseTracker >> totalsByKind [

	^ self kinds collect: [ :kind |
		kind -> ((expenses select: [ :each | each kind = kind asString ]) inject: 0 into: [ :sum :each | sum + each amount ]) ]
]

{ #category : 'accessing' }
ExpenseTracker >> money: aNumber [

	^ aNumber asCurrency: self currency
]

{ #category : 'accessing' }
ExpenseTracker >> currency [

	^ AgentKnowledge at: #currency ifAbsent: [ 'EUR' ]
]

{ #category : 'accessing' }
ExpenseTracker >> title [

	^ (NLS at: 'Expense Tracker') translated
]

{ #category : 'accessing' }
ExpenseTracker >> describe [

	^ expenses size printString , ' expenses, ' , (self money: self total) , ' in all'
]

{ #category : 'actions' }
ExpenseTracker >> add: values [

	expenses addFirst: (Expense
		day: (values at: 'Day')
		note: (values at: 'Note')
		kind: (values at: 'Kind') asString
		amount: (values at: 'Amount'))
]

{ #category : 'rendering' }
ExpenseTracker >> renderOn: ui [

	| budget |
	budget := AgentKnowledge numberAt: #budget ifAbsent: [ 0 ].
	self renderSamplesOn: ui.
	(budget > 0 or: [ expenses isEmpty ]) ifTrue: [ ui hero: (self money: self total) ].
	budget > 0 ifTrue: [
		(ui progress: self total / budget) color: (self total > budget ifTrue: [ #error ]).
		ui caption: ((NLS at: 'of a budget of %1') with: (self money: budget)) ].
	expenses ifNotEmpty: [ (ui chart: #donut data: self totalsByKind) format: [ :amount | self money: amount ] ].
	ui
		form: (NLS at: 'Add')
		fields: { (NLS at: 'Amount') -> (AgentField money: self currency) required. (NLS at: 'Note') -> #text. (NLS at: 'Kind') -> self kinds. (NLS at: 'Day') -> #date }
		onSubmit: [ :values | self add: values ].
	self renderTableOn: ui
]

{ #category : 'rendering' }
ExpenseTracker >> renderTableOn: ui [

	| table |
	table := ui table: expenses columns: {
		(NLS at: 'Day') -> [ :each | each day ].
		(NLS at: 'Note') -> [ :each | each note ].
		(NLS at: 'Kind') -> [ :each | self kinds detect: [ :kind | kind asString = each kind ] ifNone: [ each kind ] ].
		(NLS at: 'Amount') -> [ :each | each amount ].
		'' -> [ :each | (ui button: (NLS at: 'Remove') do: [ expenses remove: each ifAbsent: [ ] ]) icon: 'user-trash'; labelHidden ] }.
	table format: 'Amount' with: [ :amount | self money: amount ]
]

{ #category : 'samples' }
ExpenseTracker >> addSamples [

	samples := {
		{ NLS at: 'Groceries'. 1. 48.5 }.
		{ NLS at: 'Train ticket'. 3. 23 }.
		{ NLS at: 'Cinema'. 4. 18 }.
		{ NLS at: 'Electricity'. 2. 62.4 } } withIndexCollect: [ :each :daysAgo |
			Expense day: (Date today addDays: daysAgo negated) note: each first translated kind: (self kinds at: each second) asString amount: each third ].
	expenses addAll: samples
]

{ #category : 'samples' }
ExpenseTracker >> clearSamples [
	"Leaves what the user has entered."

	samples do: [ :each | expenses remove: each ifAbsent: [ ] ].
	samples := #()
]

{ #category : 'samples' }
ExpenseTracker >> renderSamplesOn: ui [

	(samples anySatisfy: [ :each | expenses includes: each ]) ifFalse: [ ^ self ].
	ui row: [
		(ui badge: (NLS at: 'Sample data')) color: #warning.
		ui spacer.
		(ui button: (NLS at: 'Clear samples') do: [ self clearSamples ]) flat ]
]
