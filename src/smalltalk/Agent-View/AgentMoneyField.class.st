"
I am a field for an amount of money, with or without a currency. My value is an exact ScaledDecimal. It has the currency's decimal places, or more for a price such as 1.459.
"
Class {
	#name : 'AgentMoneyField',
	#superclass : 'AgentNumberField',
	#instVars : [
		'currency'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'accessing' }
AgentMoneyField >> currency [

	^ currency
]

{ #category : 'private' }
AgentMoneyField >> setCurrency: code [

	(code isNil or: [ code isUnknown ]) ifTrue: [ ^ self ].
	(code isString and: [ code size = 3 and: [ code allSatisfy: [ :each | each isLetter ] ] ])
		ifTrue: [ currency := code asString asUppercase ]
		ifFalse: [
			currency := #( 'EUR' 'USD' 'GBP' 'JPY' 'INR' ) at: (#( '€' '$' '£' '¥' '₹' ) indexOf: code) ifAbsent: [
				AgentField reject: code because: 'money: takes a currency''s code of three letters, such as ''EUR''' ] ]
]

{ #category : 'private' }
AgentMoneyField >> format [

	^ CurrencyFormat forCode: currency
]

{ #category : 'private' }
AgentMoneyField >> places [

	^ currency ifNil: [ 2 ] ifNotNil: [ self format decimalPlaces ]
]

{ #category : 'private' }
AgentMoneyField >> placesFor: aNumber [
	"Nil if it has more than a price can, as a third has."

	| exact |
	exact := aNumber isFloat ifTrue: [ aNumber asMinimalDecimalFraction ] ifFalse: [ aNumber asFraction ].
	^ (self places to: 6) detect: [ :each | (exact * (10 ** each)) isInteger ] ifNone: [ nil ]
]

{ #category : 'private' }
AgentMoneyField >> keep: aNumber [

	^ self round: aNumber to: ((self placesFor: aNumber) ifNil: [ self places ])
]

{ #category : 'private' }
AgentMoneyField >> round: aNumber to: places [

	| exact |
	exact := aNumber isFloat ifTrue: [ aNumber asMinimalDecimalFraction ] ifFalse: [ aNumber asFraction ].
	^ (exact * (10 ** places)) rounded / (10 ** places) asScaledDecimal: places
]

{ #category : 'private' }
AgentMoneyField >> asShown: aNumber [
	"Only an amount that says that it has more places is shown with them."

	^ (aNumber class == ScaledDecimal and: [ aNumber scale > self places ])
		ifTrue: [ self keep: aNumber ]
		ifFalse: [ self round: aNumber to: self places ]
]

{ #category : 'private' }
AgentMoneyField >> parse: aString [
	"With its symbol, an amount is in the locale's way of writing money, which may have marks of its own."

	| text bare |
	currency ifNil: [ ^ super parse: aString ].
	text := self without: unit in: aString.
	bare := ((text includesSubstring: currency) ifTrue: [ text copyReplaceAll: currency with: '' ] ifFalse: [ text copyReplaceAll: self format symbol with: '' ]).
	(bare = text or: [ bare anySatisfy: [ :each | each isLetter ] ]) ifTrue: [ ^ super parse: (self without: currency in: text) ].
	^ ((AgentTypedText numberAndUnitIn: bare decimalMark: self format decimalMark) ifNil: [ self refuseKind ]) in: [ :reading |
		reading last ifNotEmpty: [ :typed | self checkUnit: typed ].
		reading first ]
]

{ #category : 'private' }
AgentMoneyField >> checkUnit: aString [
	"Many currencies are called dollars or yen at home, whatever their symbol is abroad."

	| users |
	currency ifNil: [ ^ aString = '%' ifTrue: [ self refuseKind ] ].
	users := #( '$' 'USD CAD AUD NZD HKD SGD TWD MXN ARS CLP COP' 'US$' 'USD' '¥' 'JPY CNY' '円' 'JPY' '元' 'CNY' 'kr' 'DKK ISK NOK SEK'
		'Fr' 'CHF' 'zł' 'PLN' 'Kč' 'CZK' 'Ft' 'HUF' 'lei' 'RON' 'Rs' 'INR' 'Rp' 'IDR' '₺' 'TRY' 'TL' 'TRY' '₽' 'RUB' '₴' 'UAH' ).
	users pairsDo: [ :symbol :codes | (symbol = (aString copyWithout: $.) and: [ codes includesSubstring: currency ]) ifTrue: [ ^ self ] ].
	aString = self format symbol ifFalse: [ self refuse: ((NLS at: 'Enter this in %1') with: currency) ]
]

{ #category : 'private' }
AgentMoneyField >> plainTextOf: aNumber [

	^ (self asShown: aNumber) displayString
]

{ #category : 'private' }
AgentMoneyField >> phraseFor: aValue [

	| amount |
	currency ifNil: [ ^ (self plainTextOf: aValue) in: [ :plain | self addUnitTo: (NLS english: plain translation: (NLS formatAmount: plain)) ] ].
	amount := self asShown: aValue.
	^ self addUnitTo: (NLS english: amount displayString , ' ' , currency translation: (self format format: amount places: amount scale))
]

{ #category : 'private' }
AgentMoneyField >> example [

	^ self keep: 12
]

{ #category : 'private' }
AgentMoneyField >> refuseKind [

	^ self refuse: ((NLS at: 'Enter an amount, such as %1') with: (self round: 12.5 to: self places))
]
