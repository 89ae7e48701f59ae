"
The desktop's clipboard. A card may put text on it when the user works one of its controls. Nothing can read it.
"
Class {
	#name : 'Clipboard',
	#superclass : 'Object',
	#category : 'Agent-Core',
	#package : 'Agent-Core'
}

{ #category : 'accessing' }
Clipboard class >> clipboardText [

	^ self error: 'Loam cannot read the clipboard. Offer a field that the user can paste into.'
]

{ #category : 'accessing' }
Clipboard class >> clipboardText: aString [

	self privateWrite: aString asString
]

{ #category : 'private' }
Clipboard class >> privateWrite: aString [

	<primitive: 'clipboard.write'>
	^ self primitiveFailed
]
