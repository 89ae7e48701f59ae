"
Reads XML, such as an RSS or Atom feed, into a read-only tree.

((XMLDOMParser parse: text) xpath: '//item') collect: [ :item | item contentStringAt: 'title' ]
"
Class {
	#name : 'XMLDOMParser',
	#superclass : 'Object',
	#instVars : [
		'source'
	],
	#category : 'XML',
	#package : 'XML'
}

{ #category : 'parsing' }
XMLDOMParser class >> on: aStringOrStream [

	^ self new setSource: aStringOrStream
]

{ #category : 'parsing' }
XMLDOMParser class >> parse: aStringOrStream [

	^ (self on: aStringOrStream) parseDocument
]

{ #category : 'parsing' }
XMLDOMParser class >> parseURL: aUrl [

	^ self parse: (ZnClient new enforceHttpSuccess: true; get: aUrl; entity)
]

{ #category : 'parsing' }
XMLDOMParser >> parseDocument [

	^ XMLDocument new read: self text trimLeft utf8Encoded asHTML: self readsHTML
]

{ #category : 'private' }
XMLDOMParser >> readsHTML [

	^ false
]

{ #category : 'private' }
XMLDOMParser >> setSource: anObject [

	source := anObject
]

{ #category : 'private' }
XMLDOMParser >> text [

	| contents |
	contents := source isStream ifTrue: [ source upToEnd ] ifFalse: [ source ifNil: [ '' ] ].
	contents isString ifTrue: [ ^ contents withoutPrefix: (Character value: 16rFEFF) asString ].
	^ ((contents isKindOf: ZnEntity) ifTrue: [ contents ] ifFalse: [ ZnEntity bytes: contents ]) string
]
