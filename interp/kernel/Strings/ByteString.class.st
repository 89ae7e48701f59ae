"
I am a string whose characters all lie below 256, and take one byte each. Storing any other character turns me into a WideString, so there is no need to choose between us.
"
Class {
	#name : 'ByteString',
	#superclass : 'String',
	#category : 'Strings',
	#package : 'Strings'
}
