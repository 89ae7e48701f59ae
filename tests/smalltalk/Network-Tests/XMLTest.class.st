"
Feeds and pages as they are really written.
"
Class {
	#name : 'XMLTest',
	#superclass : 'TestCase',
	#category : 'Network-Tests',
	#package : 'Network-Tests'
}

{ #category : 'tests' }
XMLTest >> testRSS [

	| items |
	items := (XMLDOMParser parse: ' <?xml version="1.0" encoding="ISO-8859-1"?>
		<rss xmlns:dc="urn:dc"><channel><title>Feed</title>
		<item><title>Caf&#233; &amp; thé</title><dc:creator>Ash</dc:creator></item>
		<item><title><![CDATA[<b>Two</b>]]></title><!-- none --></item></channel></rss>') xpath: '//item'.
	self assert: (items collect: [ :each | each contentStringAt: 'title' ]) asArray equals: #( 'Café & thé' '<b>Two</b>' ).
	self assert: (items collect: [ :each | each xpath: 'string(dc:creator)' ]) asArray equals: #( 'Ash' '' ).
	self assert: (items first elementAt: 'creator') name equals: 'dc:creator'.
	self assert: items first parent name equals: 'channel'
]

{ #category : 'tests' }
XMLTest >> testAtomNeedsNoPrefix [

	| feed |
	feed := XMLDOMParser parse: '<feed xmlns="http://www.w3.org/2005/Atom"><entry><link rel="x" href="/1"/></entry><entry/></feed>'.
	self assert: (feed xpath: 'count(//entry)') equals: 2.
	self assert: (feed xpath: '//entry/link[@rel="x"]/@href') stringValue equals: '/1'.
	self assert: ((feed allElementsNamed: 'link') first attributeAt: 'href') equals: '/1'.
	self assert: (feed root / 'entry') size equals: 2.
	self assert: (feed xpath: 'boolean(//none)') equals: false
]

{ #category : 'tests' }
XMLTest >> testASloppyPage [

	| page |
	page := XMLHTMLParser parse: '<!doctype html><meta charset=latin1><TITLE>Żurek</TITLE><script>if (a<b) x()</script>
		<main><ul class="menu big"><li>One&nbsp;1<li>Two<br></ul><input disabled>'.
	self assert: (page findElementNamed: 'title') contentString equals: 'Żurek'.
	self assert: ((page xpath: '//ul[contains(@class, "menu")]/li') collect: [ :each | each contentString size ]) asArray equals: #( 5 3 ).
	self assert: ((page findElementNamed: 'input') includesAttribute: 'disabled').
	self assertEmpty: ((XMLHTMLParser parse: '') xpath: '//p')
]

{ #category : 'tests' }
XMLTest >> testTwoDocumentsInTurn [

	| one other |
	one := XMLDOMParser parse: '<a>1</a>'.
	other := XMLDOMParser parse: '<a>2</a>'.
	self assert: ({ one. other. one } collect: [ :each | each xpath: 'string(/a)' ]) equals: #( '1' '2' '1' )
]

{ #category : 'tests' }
XMLTest >> testErrorsNameTheirCause [

	self should: [ XMLDOMParser parse: '<a>
		<b></a>' ] raise: XMLParseException whoseDescriptionIncludes: 'line 2' description: ''.
	self should: [ XMLDOMParser parse: '' ] raise: XMLParseException.
	self should: [ XMLDOMParser parse: '<!DOCTYPE a [<!ENTITY e "ha">]><a>&e;</a>' ] raise: XMLParseException.
	self should: [ (XMLDOMParser parse: '<a/>') xpath: '//[' ] raise: XPathException
]
