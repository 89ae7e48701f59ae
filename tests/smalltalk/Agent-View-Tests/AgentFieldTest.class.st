"
What each kind of field reads, refuses and prints. Locales are tested in tests/locales.
"
Class {
	#name : 'AgentFieldTest',
	#superclass : 'TestCase',
	#category : 'Agent-View-Tests',
	#package : 'Agent-View-Tests'
}

{ #category : 'helpers' }
AgentFieldTest >> field: aKind reads: pairs [

	| field |
	field := AgentField from: aKind.
	pairs do: [ :each |
		| value |
		value := field check: each key.
		self assert: value printString equals: each value printString.
		self assert: (field read: (field print: value)) equals: value.
		self assert: (field read: (field textOf: value)) equals: value ]
]

{ #category : 'helpers' }
AgentFieldTest >> field: aKind refuses: inputs saying: aString [

	inputs do: [ :each |
		| message |
		message := [ ((AgentField from: aKind) check: each) printString ] on: AgentRefusal do: [ :refusal | refusal messageText ].
		self assert: (message includesSubstring: aString) description: each printString , ' gave ' , message ]
]

{ #category : 'tests' }
AgentFieldTest >> testNumbers [

	self field: #number reads: { '1,250.50' -> 1250.5. '1.250,50' -> 1250.5. '$95' -> 95. '1,250' -> 1250. '1 250' -> 1250. '.5' -> 0.5. '12.' -> 12.
		'(3)' -> -3. '−3' -> -3. '2.5k' -> 2500. '1 1/2' -> 1.5. '１２' -> 12. '2.0' -> 2. '1e-7' -> 1.0e-7. 2.50s2 -> 2.5 }.
	self field: #number refuses: { '1:30'. 'twelve'. '1,2,3'. '--1'. '12abc'. '.'. Float nan. true. String new: 5000 withAll: $1 } saying: 'Enter a number'.
	self field: #number refuses: #( '1e20' '12345678901234567890' ) saying: 'too large'.
	self field: #integer refuses: #( '1.5' 1.5 'x' ) saying: 'whole number'.
	self field: #percent reads: { '12 %' -> 12. '0.5' -> 0.5 }.
	self field: #rating reads: { '3' -> 3. '4/5' -> 4. '★★☆☆☆' -> 2. 0 -> 0 }.
	self field: #rating refuses: #( '6' -1 ) saying: 'from 0 to 5'.
	self assert: ((AgentField from: #number) print: 0.1 + 0.2) equals: '0.3'
]

{ #category : 'tests' }
AgentFieldTest >> testUnitsAreNotMixed [

	| weight |
	weight := (AgentField kind: #number) unit: 'kg'; from: 1 to: 300.
	self field: weight reads: { '80 KG' -> 80. '80.5kg' -> 80.5 }.
	self assert: (weight print: 80) equals: '80 kg'.
	self assert: (weight textOf: 80) equals: '80'.
	self field: weight refuses: #( '80 g' '$80' ) saying: 'in kg'.
	self field: weight refuses: #( '0' '301' ) saying: 'from 1 kg to 300 kg'
]

{ #category : 'tests' }
AgentFieldTest >> testMoneyIsExact [

	| euros |
	euros := AgentField money: 'EUR'.
	self field: #money reads: { '12.5' -> 12.50s2. '$1,250' -> 1250.00s2. 0.1 -> 0.10s2. '1.459' -> 1.459s3 }.
	self field: euros reads: { '-€20' -> -20.00s2. '20 eur' -> 20.00s2. '1.234,56 €' -> 1234.56s2. '1.459' -> 1.459s3 }.
	self field: (AgentField money: 'JPY') reads: { '¥1,250' -> 1250s0 }.
	self field: (AgentField money: 'CAD') reads: { '$5' -> 5.00s2 }.
	self field: euros refuses: #( '$5' '5 USD' '5 kg' ) saying: 'in EUR'.
	self assert: (euros read: '0.1') + (euros read: '0.2') equals: 3 / 10.
	self assert: (euros print: 10.00s2 / 3) equals: '€3.33'.
	self assert: (euros shown: 1250) asString equals: '1250.00 EUR'
]

{ #category : 'tests' }
AgentFieldTest >> testDatesAndTimes [

	| day |
	day := Date year: 2024 month: 3 day: 31.
	self field: #date reads: (#( '2024-03-31' '31.3.24' '3/31/2024' 'March 31st, 2024' '31 mar 2024' ) collect: [ :each | each -> day ]).
	self field: #date reads: { '31 Mar' -> (Date year: Date today year month: 3 day: 31). day asDateAndTime -> day }.
	self field: #date reads: { '5.1.27' -> (Date year: 2027 month: 1 day: 5). '5/1/27' -> (Date year: 2027 month: 5 day: 1) }.
	self field: #date refuses: #( '31/2/2024' '5' 'soon' 5 ) saying: 'Enter a date'.
	self field: #time reads: { '9' -> '9:00' asTime. '9:30' -> '9:30' asTime. '9.30 pm' -> '21:30' asTime. '0930' -> '9:30' asTime.
		'12 a.m.' -> Time midnight. 'noon' -> Time noon. '21h30' -> '21:30' asTime. '9:30:15' -> '9:30:15' asTime }.
	self field: #time refuses: #( '25' '9:60' '13 pm' '9:5' ) saying: 'Enter a time'
]

{ #category : 'tests' }
AgentFieldTest >> testBriefDurationsAreNotShownAsNothing [

	self
		assert: (#( 400000 -1500 500000000 ) collect: [ :each | (Duration nanoSeconds: each) displayString ])
		equals: #( '0.0004 s' '-0.0000015 s' '0.5 s' ).
	self assert: (AgentTypedText durationIn: '0.0004 s') equals: (Duration nanoSeconds: 400000)
]

{ #category : 'tests' }
AgentFieldTest >> testDurations [

	self field: #duration reads: (#( '1:30' '90 min' '1.5 h' '1,5 hours' '1h30' '1 h 30 m' '1:30:00' '1:30 h' ) collect: [ :each | each -> 90 minutes ]).
	self field: #duration reads: { '2 days 4 h' -> 52 hours. '-5m' -> -5 minutes. '4:30 min' -> 270 seconds. '0' -> Duration zero }.
	self field: #duration refuses: #( '90' '1:75' '30 min 1 h' 'h' '5 kg' '--5 h' ) saying: 'Enter a duration'.
	self field: ((AgentField kind: #duration) unit: 'min') reads: { '90' -> 90 minutes. 5 -> 5 minutes }
]

{ #category : 'tests' }
AgentFieldTest >> testTextAndLinks [

	self field: #longText reads: { 'a' , String lf , 'b' -> ('a' , String lf , 'b'). 12 -> '12' }.
	self field: #url reads: { ' example.org/a ' -> 'https://example.org/a'. 'http://localhost:80' -> 'http://localhost:80' }.
	self field: #url refuses: #( 'no link' 'word' ) saying: 'web address'.
	self field: #boolean reads: { 'YES' -> true. 'off' -> false. 1 -> true }.
	self field: #image refuses: #( 'cat.png' ) saying: 'picture'
]

{ #category : 'tests' }
AgentFieldTest >> testOptions [

	self field: #( 'Food' 'Rent' 3 ) reads: { ' rent' -> 'Rent'. '3' -> 3 }.
	self field: #( 'Food' 'Rent' ) refuses: #( 'Fun' ) saying: 'Food, Rent'.
	self field: (AgentField severalOf: #( 'a' 'b, c' 'd' )) reads: { 'D, b, c' -> #( 'b, c' 'd' ). #( 'a' ) -> #( 'a' ) }
]

{ #category : 'tests' }
AgentFieldTest >> testARecordIsChosenByItsName [

	| ann twin bob field |
	ann := { 'Code' -> 'A1'. 'Name' -> 'Ann' } asDictionary.
	twin := ann copy.
	bob := { 'Age' -> 3. 'Who' -> 'Bob' } asDictionary.
	field := AgentField oneOf: { ann. twin. bob }.
	self assert: (field print: ann) equals: 'Ann'.
	self assert: (field read: 'bob') identicalTo: bob.
	self assert: (field check: twin) identicalTo: twin.
	self assert: (field read: field optionNames second) identicalTo: twin.
	self assert: (field read: (field textOf: twin)) identicalTo: twin.
	self field: field refuses: #( 'Ann' ) saying: 'Several'
]

{ #category : 'tests' }
AgentFieldTest >> testEmptyValues [

	AgentField kinds do: [ :kind |
		| expected |
		expected := (#( #text #longText #url ) includes: kind) ifTrue: [ '' ] ifFalse: [ kind == #boolean ifTrue: [ false ] ].
		self assert: ((AgentField kind: kind) read: ' ') equals: expected.
		self assert: (AgentField kind: kind) defaultValue equals: expected.
		self assert: ((AgentField kind: kind) print: nil) equals: ''.
		self field: (AgentField kind: kind) required refuses: { ''. nil } saying: 'required' ].
	self assert: ((AgentField severalOf: #( 1 )) check: #(  )) isNil.
	self assert: ((AgentField kind: #money) default: 5) defaultValue printString equals: '5.00s2'
]

{ #category : 'tests' }
AgentFieldTest >> testMistakesInCodeAreNotRefusals [

	{ [ AgentField kind: #colour ]. [ AgentField money: 'euros' ]. [ AgentField oneOf: 3 ]. [ (AgentField kind: #text) from: 1 to: 2 ].
	[ (AgentField kind: #number) from: 2 to: 1 ]. [ ((AgentField kind: #date) default: 'soon') defaultValue ] }
		do: [ :each | self should: each raise: AgentViewError ]
]

{ #category : 'tests' }
AgentFieldTest >> testValuesShowAsPeopleWriteThem [

	| root |
	root := BlockCard render: [ :ui |
		{ 12.50s2. 90 minutes. 3 days. 1.5 seconds. Time hour: 9 minute: 5 second: 0 nanoSecond: 7 } do: [ :each | ui text: each ] ].
	self assert: (root children asArray collect: #text) equals: #( '12.50' '1 h 30 min' '3 days' '1.5 s' '9:05 am' )
]
