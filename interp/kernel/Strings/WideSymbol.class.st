"
I am a symbol with a character beyond 255.
"
Class {
	#name : 'WideSymbol',
	#superclass : 'Symbol',
	#category : 'Strings',
	#package : 'Strings'
}

{ #category : 'testing' }
WideSymbol >> isWideString [

	^ true
]

{ #category : 'accessing' }
WideSymbol >> species [

	^ WideString
]
