"
Money, under conventions that the tests fix. The script beside the oracle checks real locales.
"
Class {
	#name : 'CurrencyFormatTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests',
	#package : 'Numbers-Tests'
}

{ #category : 'support' }
CurrencyFormatTest >> format: aNumber code: code conventions: anArray [

	^ ((CurrencyFormat new setCode: code conventions: anArray) format: aNumber) copyReplaceAll: (Character value: 160) asString with: '_'
]

{ #category : 'tests' }
CurrencyFormatTest >> testSymbolFirst [

	| american |
	american := #( '.' ',' #[ 3 ] true false 'USD ' '$' ).
	self assert: (self format: -1234567.5 code: 'EUR' conventions: american) equals: '-€1,234,567.50'.
	self assert: (self format: 2.675 code: 'USD' conventions: american) equals: '$2.68'.
	self assert: (self format: -0.001 code: 'USD' conventions: american) equals: '$0.00'.
	self assert: (self format: 1234.5 code: 'JPY' conventions: american) equals: '¥1,235'.
	self assert: (self format: 1 / 8 code: 'KWD' conventions: american) equals: 'KWD_0.125'
]

{ #category : 'tests' }
CurrencyFormatTest >> testOtherLocales [

	self assert: (self format: 1234.5 code: 'EUR' conventions: #( ',' '.' #[ 3 3 ] false true 'EUR ' '€' )) equals: '1.234,50_€'.
	self assert: (self format: 12345678 code: 'INR' conventions: #( '.' ',' #[ 3 2 ] true false 'INR ' '₹' )) equals: '₹1,23,45,678.00'.
	self assert: (self format: 5 code: 'USD' conventions: #( '.' ',' #[ 3 ] true false 'CAD ' '$' )) equals: 'USD_5.00'
]

{ #category : 'tests' }
CurrencyFormatTest >> testCode [

	self assert: ((12 asCurrency: 'chf') includesSubstring: '12').
	self should: [ 12 asCurrency: '€' ] raise: Error
]
