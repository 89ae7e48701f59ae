"
A query is not valid XPath 1.0, or takes too long.
"
Class {
	#name : 'XPathException',
	#superclass : 'Error',
	#category : 'XML',
	#package : 'XML'
}
