Extension { #name : 'Object' }

{ #category : '*Numbers' }
Object >> adaptToInteger: anInteger andSend: selector [
	"An integer was sent selector with me as the argument, and does not know what I am. A class that
	can take part in arithmetic implements adaptToNumber:andSend:."

	^ self adaptToNumber: anInteger andSend: selector
]

{ #category : '*Numbers' }
Object >> adaptToFraction: aFraction andSend: selector [

	^ self adaptToNumber: aFraction andSend: selector
]

{ #category : '*Numbers' }
Object >> adaptToFloat: aFloat andSend: selector [

	^ self adaptToNumber: aFloat andSend: selector
]

{ #category : '*Numbers' }
Object >> adaptToInteger: anInteger andCompare: selector [

	^ self adaptToInteger: anInteger andSend: selector
]

{ #category : '*Numbers' }
Object >> adaptToFraction: aFraction andCompare: selector [

	^ self adaptToFraction: aFraction andSend: selector
]

{ #category : '*Numbers' }
Object >> adaptToFloat: aFloat andCompare: selector [

	^ self adaptToFloat: aFloat andSend: selector
]
