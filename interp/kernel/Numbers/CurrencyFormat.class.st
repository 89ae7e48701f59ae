"
Writes amounts of one currency as the user's locale does. It is usually reached through Number>>asCurrency:.
"
Class {
	#name : 'CurrencyFormat',
	#superclass : 'Object',
	#instVars : [
		'code',
		'conventions'
	],
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
CurrencyFormat class >> forCode: aString [

	(aString isString and: [ aString size = 3 and: [ aString allSatisfy: [ :each | each isLetter ] ] ]) ifFalse: [
		^ self error: 'A currency is a code of three letters, such as ''EUR'', not ' , aString printString ].
	^ self new setCode: aString asString asUppercase conventions: self localConventions
]

{ #category : 'private' }
CurrencyFormat class >> localConventions [
	"The decimal mark, the group mark, the sizes of the groups from the right, whether the symbol comes first, whether a space sets it off, and the code and symbol of the locale's own currency."

	<primitive: 'locale.money'>
	^ #( '.' ',' #[ 3 ] true false 'USD' '$' )
]

{ #category : 'private' }
CurrencyFormat >> setCode: aString conventions: anArray [

	code := aString.
	conventions := anArray
]

{ #category : 'private' }
CurrencyFormat >> grouped: digits [

	| sizes groups rest |
	sizes := conventions third.
	groups := OrderedCollection new.
	rest := digits size.
	[ rest > 0 ] whileTrue: [
		| size |
		size := sizes isEmpty ifTrue: [ rest ] ifFalse: [ (sizes atPin: groups size + 1) min: rest ].
		groups addFirst: (digits copyFrom: rest - size + 1 to: rest).
		rest := rest - size ].
	^ conventions second join: groups
]

{ #category : 'accessing' }
CurrencyFormat >> decimalMark [

	^ conventions first
]

{ #category : 'accessing' }
CurrencyFormat >> decimalPlaces [

	(#( 'BIF' 'CLP' 'DJF' 'GNF' 'ISK' 'JPY' 'KMF' 'KRW' 'PYG' 'RWF' 'UGX' 'VND' 'VUV' 'XAF' 'XOF' 'XPF' ) includes: code) ifTrue: [ ^ 0 ].
	^ (#( 'BHD' 'IQD' 'JOD' 'KWD' 'LYD' 'OMR' 'TND' ) includes: code) ifTrue: [ 3 ] ifFalse: [ 2 ]
]

{ #category : 'accessing' }
CurrencyFormat >> symbol [
	"The code itself if there is no symbol, or if the locale's own currency has the same one."

	| index symbol |
	(conventions sixth beginsWith: code) ifTrue: [ ^ conventions seventh ].
	index := #( 'USD' 'EUR' 'GBP' 'JPY' 'INR' 'KRW' 'ILS' 'VND' 'BRL' 'CAD' 'AUD' 'NZD' 'HKD' 'MXN' 'CNY' ) indexOf: code.
	symbol := #( '$' '€' '£' '¥' '₹' '₩' '₪' '₫' 'R$' 'CA$' 'A$' 'NZ$' 'HK$' 'MX$' 'CN¥' ) at: index ifAbsent: [ code ].
	^ symbol = conventions seventh ifTrue: [ code ] ifFalse: [ symbol ]
]

{ #category : 'formatting' }
CurrencyFormat >> format: aNumber [

	^ self format: aNumber places: self decimalPlaces
]

{ #category : 'formatting' }
CurrencyFormat >> format: aNumber places: places [
	"A float is rounded as it prints, so 2.675 becomes 2.68."

	| units amount symbol gap |
	aNumber isFinite ifFalse: [ ^ aNumber printString ].
	units := ((aNumber isFloat ifTrue: [ aNumber asMinimalDecimalFraction ] ifFalse: [ aNumber ]) * (10 ** places)) rounded.
	amount := units abs printStringPadded: places + 1.
	amount := (self grouped: (amount allButLast: places)) , (places = 0 ifTrue: [ '' ] ifFalse: [ conventions first ]) , (amount last: places).
	symbol := self symbol.
	gap := (conventions fifth or: [ symbol = code ]) ifTrue: [ String with: (Character value: 160) ] ifFalse: [ '' ].
	^ (units < 0 ifTrue: [ '-' ] ifFalse: [ '' ])
		, (conventions fourth ifTrue: [ symbol , gap , amount ] ifFalse: [ amount , gap , symbol ])
]
