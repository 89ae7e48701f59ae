"
I report text that is not JSON, and say where.
"
Class {
	#name : 'NeoJSONParseError',
	#superclass : 'Error',
	#category : 'JSON',
	#package : 'JSON'
}
