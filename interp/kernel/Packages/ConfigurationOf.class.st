"
I am the superclass of the classes that tell Metacello what to fetch. I exist so that a repository's source folder loads whole; nothing is fetched.
"
Class {
	#name : 'ConfigurationOf',
	#superclass : 'Object',
	#category : 'Packages',
	#package : 'Packages'
}
