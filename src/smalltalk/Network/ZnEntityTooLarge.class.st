"
A reply is larger than 32 MB, once decompressed.
"
Class {
	#name : 'ZnEntityTooLarge',
	#superclass : 'NetworkError',
	#category : 'Network',
	#package : 'Network'
}
