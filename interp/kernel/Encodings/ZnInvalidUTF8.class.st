"
I report bytes that are not valid UTF-8.
"
Class {
	#name : 'ZnInvalidUTF8',
	#superclass : 'ZnCharacterEncodingError',
	#category : 'Encodings',
	#package : 'Encodings'
}
