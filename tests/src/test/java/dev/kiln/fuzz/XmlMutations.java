package dev.kiln.fuzz;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Changes an XML file so that it stays well formed. */
final class XmlMutations {
    private final Dice dice;
    private final Scripts scripts;

    XmlMutations(Dice dice, Scripts scripts) {
        this.dice = dice;
        this.scripts = scripts;
    }

    byte[] mutate(byte[] file) throws IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            Document document = factory.newDocumentBuilder().parse(new ByteArrayInputStream(file));
            change(document);
            ByteArrayOutputStream mutant = new ByteArrayOutputStream();
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(document), new StreamResult(mutant));
            return mutant.toByteArray();
        } catch (ParserConfigurationException | SAXException | TransformerException e) {
            throw new IOException(e);
        }
    }

    private void change(Document document) {
        NodeList all = document.getDocumentElement().getElementsByTagName("*");
        if (all.getLength() == 0) {
            return;
        }
        List<Node> elements =
                IntStream.range(0, all.getLength()).mapToObj(all::item).toList();
        List<Node> values = elements.stream().flatMap(XmlMutations::values).toList();
        Node element = dice.pick(elements);
        switch (dice.below(values.isEmpty() ? 3 : 9)) {
            case 0 -> element.getParentNode().removeChild(element);
            case 1 -> element.getParentNode().insertBefore(element.cloneNode(true), element);
            case 2 -> dice.pick(elements).getParentNode().appendChild(element.cloneNode(true));
            case 3 -> dice.pick(values).setTextContent(dice.awkwardText());
            case 4 -> {
                Node value = dice.pick(values);
                value.setTextContent(dice.pick(values.stream()
                                .filter(other -> other.getNodeName().equals(value.getNodeName()))
                                .toList())
                        .getTextContent());
            }
            default -> {
                List<Node> numbers = values.stream()
                        .filter(value -> value.getTextContent().matches(".*[\\d$].*"))
                        .toList();
                List<Node> formulas = numbers.isEmpty() ? values : numbers;
                dice.pick(formulas)
                        .setTextContent(
                                dice.oneIn(2)
                                        ? dice.number()
                                        : scripts.formula(
                                                formulas.stream()
                                                        .map(Node::getTextContent)
                                                        .toList(),
                                                dice.below(3)));
            }
        }
    }

    /** Its attributes, and itself if it holds only text. */
    private static Stream<Node> values(Node element) {
        NamedNodeMap attributes = element.getAttributes();
        return Stream.concat(
                IntStream.range(0, attributes.getLength()).mapToObj(attributes::item),
                Stream.of(element)
                        .filter(node -> node.getChildNodes().getLength() == 1
                                && node.getFirstChild().getNodeType() == Node.TEXT_NODE));
    }
}
