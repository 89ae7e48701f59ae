"
Text is not well-formed XML, is too large, or declares entities, which are never expanded.
"
Class {
	#name : 'XMLParseException',
	#superclass : 'Error',
	#category : 'XML',
	#package : 'XML'
}
