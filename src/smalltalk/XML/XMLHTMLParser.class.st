"
Reads a web page, however badly it is written, into a read-only tree with names in lower case.
"
Class {
	#name : 'XMLHTMLParser',
	#superclass : 'XMLDOMParser',
	#category : 'XML',
	#package : 'XML'
}

{ #category : 'private' }
XMLHTMLParser >> readsHTML [

	^ true
]
